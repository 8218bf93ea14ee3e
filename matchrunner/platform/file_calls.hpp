#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <system_error>

#include "platform/descriptor.hpp"

/// The calls on files that each system has in its own way. One that fails returns nothing or false, and leaves its
/// cause in `last_error`. No child inherits a file unasked, and a file can be moved or deleted while it is open.
namespace assay::runner::platform {

[[nodiscard]] std::error_code last_error();

/// All but `read` create a missing file. `append` allows reading too, if the file does.
enum class Access { read, append, overwrite, lock };

[[nodiscard]] Descriptor open_file(const std::filesystem::path& path, Access access);
/// A new file, which is gone once closed.
[[nodiscard]] Descriptor open_temporary(const std::filesystem::path& folder);

/// These give the number of bytes, which for a read is 0 at the end.
[[nodiscard]] std::optional<std::size_t> read_some(const Descriptor& file, std::span<char> buffer);
[[nodiscard]] std::optional<std::size_t> read_some_at(const Descriptor& file, std::uint64_t offset,
                                                      std::span<char> buffer);
[[nodiscard]] std::optional<std::size_t> append_some(const Descriptor& file, std::string_view bytes);

void rewind_file(const Descriptor& file);
bool cut_file(const Descriptor& file, std::uint64_t size);
/// To the disk. A pipe or a device needs nothing.
[[nodiscard]] bool sync_file(const Descriptor& file);

/// The lock keeps out only those who ask for it.
bool lock_file(const Descriptor& file);
/// False only if another holds the lock.
[[nodiscard]] bool try_lock_file(const Descriptor& file);
void unlock_file(const Descriptor& file);

struct FileStatus {
    bool is_regular = false;
    std::uint64_t size = 0;
    std::uint64_t device = 0;
    std::uint64_t inode = 0;
};

[[nodiscard]] std::optional<FileStatus> status_of(const Descriptor& file);

/// Gives `draft` the name `path`, in one step. Windows cannot while the file at `path` is open.
[[nodiscard]] bool move_over(const std::filesystem::path& draft, const std::filesystem::path& path);

}  // namespace assay::runner::platform
