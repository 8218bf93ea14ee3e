#pragma once

#include <map>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "model/file_stamp.hpp"
#include "platform/file_version.hpp"

namespace assay::runner {

/// An engine's file is not the one that the run began with. That is no fault of the engine's, and stops the run.
class FileChanged : public std::runtime_error {
public:
    FileChanged(std::string_view path, std::string_view engine, std::string_view what_happened);
};

/// Holds files to their stamps. It reads a file only at first, and after the file system has noted a change.
class FileGuard {
public:
    /// Throws FileChanged for a file that is missing or has another hash. Returns whether any was touched since the
    /// last check, and so may have been another file in between.
    bool check(std::span<const FileStamp> files, std::string_view engine);

private:
    struct Reading {
        FileVersion version;
        std::string hash;
    };

    std::map<std::string, Reading> readings_;  ///< By path.
};

}  // namespace assay::runner
