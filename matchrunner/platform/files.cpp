#include "platform/files.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <utility>
#include <vector>

#include "platform/file_calls.hpp"
#include "platform/file_version.hpp"

namespace assay::runner {
namespace {

/// Held while one runner changes a file that others may share. Where the file system has no locks, it does nothing.
class ExclusiveAccess {
public:
    explicit ExclusiveAccess(const Descriptor& file) : file_(file) { platform::lock_file(file_); }
    ExclusiveAccess(const ExclusiveAccess&) = delete;
    ExclusiveAccess& operator=(const ExclusiveAccess&) = delete;
    ~ExclusiveAccess() { platform::unlock_file(file_); }

private:
    const Descriptor& file_;
};

std::runtime_error unreadable(const std::filesystem::path& path,
                              std::error_code cause = {errno, std::generic_category()}) {
    return std::runtime_error(fmt::format("cannot read {}: {}", path.string(), cause.message()));
}

/// 0 for a pipe or a device.
std::uint64_t size_of(const Descriptor& file) {
    const std::optional<platform::FileStatus> status = platform::status_of(file);
    return status && status->is_regular ? status->size : 0;
}

std::filesystem::path write_draft(const std::filesystem::path& path, const std::function<void(AppendFile&)>& write) {
    std::filesystem::path draft = draft_of(path);
    std::error_code ignored;
    std::filesystem::remove(draft, ignored);
    try {
        AppendFile file(draft);
        write(file);
    } catch (...) {
        std::filesystem::remove(draft, ignored);
        throw;
    }
    return draft;
}

}  // namespace

WriteError::WriteError(const std::filesystem::path& path, std::error_code cause)
    : std::runtime_error(fmt::format("cannot write {}: {}", path.string(), cause.message())) {}

AppendFile::AppendFile(std::filesystem::path path)
    : path_(std::move(path)), file_(platform::open_file(path_, platform::Access::append)) {
    if (!file_) throw WriteError(path_, platform::last_error());
}

void AppendFile::append(std::string_view text) {
    const ExclusiveAccess access(file_);
    for (std::size_t done = 0; done < text.size();) {
        const std::optional<std::size_t> written = platform::append_some(file_, text.substr(done));
        if (!written) {
            const std::error_code cause = platform::last_error();
            // Should this fail too, the torn end is removed when the file is next opened.
            if (const std::uint64_t size = size_of(file_); done > 0 && size >= done)
                platform::cut_file(file_, size - done);
            throw WriteError(path_, cause);
        }
        done += *written;
    }
}

void AppendFile::shorten(const std::function<std::uint64_t()>& measure) {
    const ExclusiveAccess access(file_);
    const std::uint64_t size = measure();
    if (size < size_of(file_) && !platform::cut_file(file_, size)) throw WriteError(path_, platform::last_error());
}

void AppendFile::sync() {
    if (!platform::sync_file(file_)) throw WriteError(path_, platform::last_error());
}

void AppendFile::copy_to(AppendFile& other) const {
    std::vector<char> block(file_block);
    for (std::uint64_t offset = 0;;) {
        const std::optional<std::size_t> count = platform::read_some_at(file_, offset, block);
        if (!count) throw unreadable(path_, platform::last_error());
        if (*count == 0) return;
        other.append({block.data(), *count});
        offset += *count;
    }
}

void AppendFile::replace(const std::function<void(AppendFile&)>& write) {
    const std::filesystem::path draft = write_draft(path_, write);
    if (platform::is_windows) file_ = Descriptor();
    const std::error_code failure = platform::move_over(draft, path_) ? std::error_code() : platform::last_error();
    if (!failure || !file_) *this = AppendFile(path_);
    if (failure) throw WriteError(path_, failure);
}

bool AppendFile::is_at_its_path() const {
    const std::optional<platform::FileStatus> held = platform::status_of(file_);
    const std::optional<FileVersion> named = file_version(path_);
    return held && named && held->device == named->device && held->inode == named->inode;
}

std::filesystem::path draft_of(const std::filesystem::path& path) {
    return path.string() + ".partial";
}

void replace_file(const std::filesystem::path& path, const std::function<void(AppendFile&)>& write) {
    const std::filesystem::path draft = write_draft(path, write);
    if (!platform::move_over(draft, path)) throw WriteError(path, platform::last_error());
}

void replace_file(const std::filesystem::path& path, std::string_view content) {
    replace_file(path, [content](AppendFile& file) { file.append(content); });
}

std::filesystem::path create_numbered_folder(const std::string& stem) {
    for (int copy = 1;; ++copy) {
        const std::filesystem::path folder = copy == 1 ? stem : fmt::format("{}-{}", stem, copy);
        std::error_code error;
        if (std::filesystem::create_directories(folder, error)) return folder;
        if (error) throw WriteError(folder, error);
    }
}

void read_blocks(const std::filesystem::path& path, const std::function<void(std::string_view)>& take,
                 std::uint64_t offset) {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw unreadable(path);
    if (offset > 0) file.seekg(static_cast<std::streamoff>(offset));
    std::vector<char> block(file_block);
    while (file.read(block.data(), file_block) || file.gcount() > 0) {
        take({block.data(), static_cast<std::size_t>(file.gcount())});
    }
    if (file.bad()) throw unreadable(path);
}

}  // namespace assay::runner
