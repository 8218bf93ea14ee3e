#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

#include "platform/descriptor.hpp"

namespace assay::runner {

/// A file could not be written: most often, the disk is full.
class WriteError : public std::runtime_error {
public:
    WriteError(const std::filesystem::path& path, std::error_code cause);
    /// From `errno`.
    WriteError(const std::filesystem::path& path, int error_number)
        : WriteError(path, std::error_code(error_number, std::generic_category())) {}
};

/// A file that grows by whole pieces, unbuffered. Other processes may append to it too.
class AppendFile {
public:
    /// Creates the file if it is missing.
    explicit AppendFile(std::filesystem::path path);

    /// Throws WriteError, after taking back whatever part of the text was written.
    void append(std::string_view text);
    /// Cuts the file to the size that `measure` returns, with other runners kept out meanwhile.
    void shorten(const std::function<std::uint64_t()>& measure);
    void sync();
    /// Appends all that this file holds to another, even if it has been deleted. Throws if it cannot be read.
    void copy_to(AppendFile& other) const;

    /// As `replace_file`, after which this appends to the new file.
    void replace(const std::function<void(AppendFile&)>& write);

    /// False once the file has been deleted, moved or replaced.
    [[nodiscard]] bool is_at_its_path() const;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
    Descriptor file_;
};

/// Readers see the old content or the new, never a part.
void replace_file(const std::filesystem::path& path, const std::function<void(AppendFile&)>& write);
void replace_file(const std::filesystem::path& path, std::string_view content);
/// Where `replace_file` keeps the new content until it is whole.
[[nodiscard]] std::filesystem::path draft_of(const std::filesystem::path& path);

/// Makes a new folder, named `stem` or else "stem-2" and so on, so that no two processes get the same one.
[[nodiscard]] std::filesystem::path create_numbered_folder(const std::string& stem);

/// Hands over a file's bytes from `offset` on, a block at a time.
void read_blocks(const std::filesystem::path& path, const std::function<void(std::string_view)>& take,
                 std::uint64_t offset = 0);
inline constexpr std::size_t file_block = std::size_t{1} << 18;

}  // namespace assay::runner
