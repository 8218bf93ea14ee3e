#include "platform/file_lock.hpp"

#include "platform/file_calls.hpp"
#include "platform/files.hpp"

namespace assay::runner {

FileLock::FileLock(const std::filesystem::path& path) : file_(platform::open_file(path, platform::Access::lock)) {
    if (!file_) throw WriteError(path, platform::last_error());
}

FileLock FileLock::acquire(const std::filesystem::path& path) {
    FileLock lock(path);
    if (!platform::lock_file(lock.file_)) throw WriteError(path, platform::last_error());
    return lock;
}

std::optional<FileLock> FileLock::try_acquire(const std::filesystem::path& path) {
    FileLock lock(path);
    if (!platform::try_lock_file(lock.file_)) return std::nullopt;
    return lock;
}

}  // namespace assay::runner
