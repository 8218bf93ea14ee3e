#include "platform/file_version.hpp"

#include <sys/stat.h>

namespace assay::runner {

std::optional<FileVersion> file_version(const std::filesystem::path& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0) return std::nullopt;
#ifdef __APPLE__
    const timespec changed = status.st_ctimespec;
#else
    const timespec changed = status.st_ctim;
#endif
    return FileVersion{static_cast<std::uint64_t>(status.st_dev), status.st_ino, status.st_size, changed.tv_sec,
                       changed.tv_nsec};
}

}  // namespace assay::runner
