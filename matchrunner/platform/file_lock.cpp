#include "platform/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>

#include "platform/files.hpp"

namespace assay::runner {

FileLock::FileLock(const std::filesystem::path& path)
    : file_(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
    if (file_.get() < 0) throw WriteError(path, errno);
}

FileLock FileLock::acquire(const std::filesystem::path& path) {
    FileLock lock(path);
    if (::flock(lock.file_.get(), LOCK_EX) != 0) throw WriteError(path, errno);
    return lock;
}

std::optional<FileLock> FileLock::try_acquire(const std::filesystem::path& path) {
    FileLock lock(path);
    if (::flock(lock.file_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return std::nullopt;
    return lock;
}

}  // namespace assay::runner
