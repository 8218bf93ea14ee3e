#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace assay::runner {

/// What the file system notes of a file. Replacing the file or writing to it changes this, even at the same size and
/// with the old modification time put back.
struct FileVersion {
    std::uint64_t device = 0;
    std::uint64_t inode = 0;
    std::int64_t size = 0;
    std::int64_t changed_seconds = 0;
    std::int64_t changed_nanoseconds = 0;

    bool operator==(const FileVersion&) const = default;
};

/// Of the file that the path leads to; empty if there is none.
[[nodiscard]] std::optional<FileVersion> file_version(const std::filesystem::path& path);

}  // namespace assay::runner
