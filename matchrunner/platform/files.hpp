#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace assay::runner {

/// A file could not be written: most often, the disk is full.
class WriteError : public std::runtime_error {
public:
    WriteError(const std::filesystem::path& path, int error_number);
};

/// Owns a file descriptor.
class FileHandle {
public:
    explicit FileHandle(int descriptor = -1) : descriptor_(descriptor) {}
    FileHandle(FileHandle&& other) noexcept;
    FileHandle& operator=(FileHandle&& other) noexcept;
    ~FileHandle();

    [[nodiscard]] int get() const { return descriptor_; }

private:
    int descriptor_;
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

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
    FileHandle file_;
};

/// Readers see the old content or the new, never a part.
void replace_file(const std::filesystem::path& path, const std::function<void(AppendFile&)>& write);
void replace_file(const std::filesystem::path& path, std::string_view content);

/// Hands over a file's bytes from `offset` on, a block at a time.
void read_blocks(const std::filesystem::path& path, const std::function<void(std::string_view)>& take,
                 std::uint64_t offset = 0);
inline constexpr std::size_t file_block = std::size_t{1} << 18;

}  // namespace assay::runner
