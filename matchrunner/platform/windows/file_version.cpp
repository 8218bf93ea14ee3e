#include "platform/file_version.hpp"

#include "platform/file_calls.hpp"
#include "platform/windows/win32.hpp"

namespace assay::runner {

std::optional<FileVersion> file_version(const std::filesystem::path& path) {
    // Asking for the attributes alone is allowed whoever has the file open.
    const Descriptor file = platform::owned(::CreateFileW(path.c_str(), FILE_READ_ATTRIBUTES,
                                                          FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                                          nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
    const std::optional<platform::FileStatus> status = file ? platform::status_of(file) : std::nullopt;
    FILE_BASIC_INFO times{};
    if (!status || !::GetFileInformationByHandleEx(file.get(), FileBasicInfo, &times, sizeof times))
        return std::nullopt;
    // FAT keeps no time of change.
    const std::int64_t ticks =
        times.ChangeTime.QuadPart != 0 ? times.ChangeTime.QuadPart : times.LastWriteTime.QuadPart;
    constexpr std::int64_t ticks_a_second = 10'000'000;
    return FileVersion{status->device, status->inode, static_cast<std::int64_t>(status->size), ticks / ticks_a_second,
                       ticks % ticks_a_second * 100};
}

}  // namespace assay::runner
