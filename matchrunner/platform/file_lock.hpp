#pragma once

#include <filesystem>
#include <optional>

#include "platform/descriptor.hpp"

namespace assay::runner {

/// An exclusive lock on a file, which is created if it is missing. A process loses its locks by dying.
/// Both ways to get one throw WriteError.
class FileLock {
public:
    /// Waits for as long as another holds it.
    [[nodiscard]] static FileLock acquire(const std::filesystem::path& path);
    /// Empty if another holds it. Where the file system has no locks, nobody does.
    [[nodiscard]] static std::optional<FileLock> try_acquire(const std::filesystem::path& path);

private:
    explicit FileLock(const std::filesystem::path& path);

    Descriptor file_;
};

}  // namespace assay::runner
