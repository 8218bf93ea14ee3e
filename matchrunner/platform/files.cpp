#include "platform/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <system_error>
#include <utility>
#include <vector>

namespace assay::runner {
namespace {

/// Held while one runner changes a file that others may share. Where the file system has no locks, it does nothing.
class ExclusiveAccess {
public:
    explicit ExclusiveAccess(int descriptor) : descriptor_(descriptor) { ::flock(descriptor_, LOCK_EX); }
    ExclusiveAccess(const ExclusiveAccess&) = delete;
    ExclusiveAccess& operator=(const ExclusiveAccess&) = delete;
    ~ExclusiveAccess() { ::flock(descriptor_, LOCK_UN); }

private:
    int descriptor_;
};

std::runtime_error unreadable(const std::filesystem::path& path) {
    const int cause = errno;
    return std::runtime_error(fmt::format("cannot read {}: {}", path.string(), std::generic_category().message(cause)));
}

}  // namespace

WriteError::WriteError(const std::filesystem::path& path, int error_number)
    : std::runtime_error(
          fmt::format("cannot write {}: {}", path.string(), std::generic_category().message(error_number))) {}

AppendFile::AppendFile(std::filesystem::path path)
    : path_(std::move(path)), file_(::open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)) {
    if (file_.get() < 0) throw WriteError(path_, errno);
    // For `copy_to`. Only a regular file is opened to be read too: a FIFO would then never lack a reader.
    if (struct stat status{}; ::fstat(file_.get(), &status) != 0 || !S_ISREG(status.st_mode)) return;
    Descriptor readable(::open(path_.c_str(), O_RDWR | O_APPEND | O_CLOEXEC));
    if (readable.get() >= 0 && is_at_its_path()) file_ = std::move(readable);
}

void AppendFile::append(std::string_view text) {
    const ExclusiveAccess access(file_.get());
    for (std::size_t done = 0; done < text.size();) {
        const ssize_t written = ::write(file_.get(), text.data() + done, text.size() - done);
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) {
            const int cause = errno;
            const off_t start = ::lseek(file_.get(), 0, SEEK_END) - static_cast<off_t>(done);
            // Should this fail too, the torn end is removed when the file is next opened.
            [[maybe_unused]] const bool taken_back = done > 0 && start >= 0 && ::ftruncate(file_.get(), start) == 0;
            throw WriteError(path_, cause);
        }
        done += static_cast<std::size_t>(written);
    }
}

void AppendFile::shorten(const std::function<std::uint64_t()>& measure) {
    const ExclusiveAccess access(file_.get());
    const auto size = static_cast<off_t>(measure());
    if (size < ::lseek(file_.get(), 0, SEEK_END) && ::ftruncate(file_.get(), size) != 0) throw WriteError(path_, errno);
}

void AppendFile::sync() {
    if (::fsync(file_.get()) != 0 && errno != EINVAL) throw WriteError(path_, errno);
}

void AppendFile::copy_to(AppendFile& other) const {
    std::vector<char> block(file_block);
    for (off_t offset = 0;;) {
        const ssize_t count = ::pread(file_.get(), block.data(), block.size(), offset);
        if (count == 0) return;
        if (count < 0) throw unreadable(path_);
        other.append({block.data(), static_cast<std::size_t>(count)});
        offset += count;
    }
}

bool AppendFile::is_at_its_path() const {
    struct stat held{};
    struct stat named{};
    return ::fstat(file_.get(), &held) == 0 && ::stat(path_.c_str(), &named) == 0 && held.st_dev == named.st_dev &&
           held.st_ino == named.st_ino;
}

std::filesystem::path draft_of(const std::filesystem::path& path) {
    return path.string() + ".partial";
}

void replace_file(const std::filesystem::path& path, const std::function<void(AppendFile&)>& write) {
    const std::filesystem::path draft = draft_of(path);
    std::error_code error;
    std::filesystem::remove(draft, error);
    try {
        AppendFile file(draft);
        write(file);
    } catch (...) {
        std::filesystem::remove(draft, error);
        throw;
    }
    std::filesystem::rename(draft, path, error);
    if (error) throw WriteError(path, error.value());
}

void replace_file(const std::filesystem::path& path, std::string_view content) {
    replace_file(path, [content](AppendFile& file) { file.append(content); });
}

std::filesystem::path create_numbered_folder(const std::string& stem) {
    for (int copy = 1;; ++copy) {
        const std::filesystem::path folder = copy == 1 ? stem : fmt::format("{}-{}", stem, copy);
        std::error_code error;
        if (std::filesystem::create_directories(folder, error)) return folder;
        if (error) throw WriteError(folder, error.value());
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
