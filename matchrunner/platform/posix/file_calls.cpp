#include "platform/file_calls.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>

namespace assay::runner::platform {
namespace {

auto uninterrupted(auto call) {
    while (true) {
        if (const auto result = call(); result >= 0 || errno != EINTR) return result;
    }
}

std::optional<std::size_t> transferred(auto call) {
    const ssize_t count = uninterrupted(call);
    return count < 0 ? std::nullopt : std::optional<std::size_t>(count);
}

Descriptor open_with(const std::filesystem::path& path, int flags) {
    return Descriptor(uninterrupted([&] { return ::open(path.c_str(), flags | O_CLOEXEC, 0666); }));
}

Descriptor open_to_append(const std::filesystem::path& path) {
    Descriptor file = open_with(path, O_WRONLY | O_CREAT | O_APPEND);
    // Only a regular file is opened to be read too: a FIFO would then never lack a reader.
    const std::optional<FileStatus> status = file ? status_of(file) : std::nullopt;
    if (!status || !status->is_regular) return file;
    Descriptor readable = open_with(path, O_RDWR | O_APPEND);
    const std::optional<FileStatus> again = status_of(readable);
    return std::move(again && again->device == status->device && again->inode == status->inode ? readable : file);
}

}  // namespace

std::error_code last_error() {
    return {errno, std::generic_category()};
}

Descriptor open_file(const std::filesystem::path& path, Access access) {
    switch (access) {
        case Access::append: return open_to_append(path);
        case Access::overwrite: return open_with(path, O_WRONLY | O_CREAT | O_TRUNC);
        case Access::lock: return open_with(path, O_RDWR | O_CREAT);
        case Access::read: break;
    }
    return open_with(path, O_RDONLY);
}

Descriptor open_temporary(const std::filesystem::path& folder) {
    std::string path = folder.string() + "/matchrunner-XXXXXX";
    Descriptor file(::mkostemp(path.data(), O_CLOEXEC));
    if (file) ::unlink(path.c_str());
    return file;
}

std::optional<std::size_t> read_some(const Descriptor& file, std::span<char> buffer) {
    return transferred([&] { return ::read(file.get(), buffer.data(), buffer.size()); });
}

std::optional<std::size_t> read_some_at(const Descriptor& file, std::uint64_t offset, std::span<char> buffer) {
    return transferred([&] { return ::pread(file.get(), buffer.data(), buffer.size(), static_cast<off_t>(offset)); });
}

std::optional<std::size_t> append_some(const Descriptor& file, std::string_view bytes) {
    return transferred([&] { return ::write(file.get(), bytes.data(), bytes.size()); });
}

void rewind_file(const Descriptor& file) {
    ::lseek(file.get(), 0, SEEK_SET);
}

bool cut_file(const Descriptor& file, std::uint64_t size) {
    return ::ftruncate(file.get(), static_cast<off_t>(size)) == 0;
}

bool sync_file(const Descriptor& file) {
    return ::fsync(file.get()) == 0 || errno == EINVAL || errno == ENOTSUP;
}

bool lock_file(const Descriptor& file) {
    return ::flock(file.get(), LOCK_EX) == 0;
}

bool try_lock_file(const Descriptor& file) {
    return ::flock(file.get(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void unlock_file(const Descriptor& file) {
    ::flock(file.get(), LOCK_UN);
}

std::optional<FileStatus> status_of(const Descriptor& file) {
    struct stat status{};
    if (::fstat(file.get(), &status) != 0) return std::nullopt;
    return FileStatus{S_ISREG(status.st_mode), static_cast<std::uint64_t>(status.st_size),
                      static_cast<std::uint64_t>(status.st_dev), status.st_ino};
}

bool move_over(const std::filesystem::path& draft, const std::filesystem::path& path) {
    return std::rename(draft.c_str(), path.c_str()) == 0;
}

}  // namespace assay::runner::platform
