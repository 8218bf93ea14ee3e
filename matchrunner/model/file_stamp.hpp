#pragma once

#include <filesystem>
#include <string>

namespace assay::runner {

/// A file that must not change while a run lasts.
struct FileStamp {
    std::string path;
    std::string hash;

    /// Without its folder, on whichever system the path was stored.
    [[nodiscard]] std::string name() const;
};

/// Reads the whole file. Throws if it cannot.
[[nodiscard]] FileStamp stamp_file(const std::filesystem::path& path);

}  // namespace assay::runner
