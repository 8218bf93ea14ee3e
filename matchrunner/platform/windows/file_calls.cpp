#include "platform/file_calls.hpp"

#include <algorithm>

#include "platform/windows/win32.hpp"

namespace assay::runner::platform {
namespace {

/// As an offset, the end of the file at the moment of a write.
constexpr std::uint64_t end_of_file = ~std::uint64_t{0};
/// A lock bars others from the bytes that it covers, so it is put where no file reaches.
constexpr std::uint64_t locked_byte = std::uint64_t{1} << 62;

OVERLAPPED at_offset(std::uint64_t offset) {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(offset >> 32);
    return place;
}

DWORD at_most_a_call(std::size_t size) {
    return static_cast<DWORD>(std::min<std::size_t>(size, 1 << 30));
}

Descriptor create_file(const std::filesystem::path& path, DWORD access, DWORD creation,
                       DWORD flags = FILE_ATTRIBUTE_NORMAL) {
    return owned(::CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                               creation, flags, nullptr));
}

std::optional<std::size_t> read_file(const Descriptor& file, std::span<char> buffer, OVERLAPPED* place) {
    DWORD count = 0;
    if (::ReadFile(file.get(), buffer.data(), at_most_a_call(buffer.size()), &count, place)) return count;
    const DWORD cause = ::GetLastError();
    return cause == ERROR_HANDLE_EOF || cause == ERROR_BROKEN_PIPE ? std::optional<std::size_t>(0) : std::nullopt;
}

bool lock_with(const Descriptor& file, DWORD flags) {
    OVERLAPPED place = at_offset(locked_byte);
    return ::LockFileEx(file.get(), LOCKFILE_EXCLUSIVE_LOCK | flags, 0, 1, 0, &place) != 0;
}

bool is_on_disk(const Descriptor& file) {
    return ::GetFileType(file.get()) == FILE_TYPE_DISK;
}

}  // namespace

Descriptor open_file(const std::filesystem::path& path, Access access) {
    if (access == Access::read) return create_file(path, GENERIC_READ, OPEN_EXISTING);
    if (access == Access::overwrite) return create_file(path, GENERIC_WRITE, CREATE_ALWAYS);
    Descriptor file = create_file(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
    return file ? std::move(file) : create_file(path, GENERIC_WRITE, OPEN_ALWAYS);
}

Descriptor open_temporary(const std::filesystem::path& folder) {
    return create_file(folder / ("matchrunner-" + random_name()), GENERIC_READ | GENERIC_WRITE, CREATE_NEW,
                       FILE_FLAG_DELETE_ON_CLOSE);
}

std::optional<std::size_t> read_some(const Descriptor& file, std::span<char> buffer) {
    return read_file(file, buffer, nullptr);
}

std::optional<std::size_t> read_some_at(const Descriptor& file, std::uint64_t offset, std::span<char> buffer) {
    OVERLAPPED place = at_offset(offset);
    return read_file(file, buffer, &place);
}

std::optional<std::size_t> append_some(const Descriptor& file, std::string_view bytes) {
    OVERLAPPED place = at_offset(end_of_file);
    DWORD count = 0;
    if (::WriteFile(file.get(), bytes.data(), at_most_a_call(bytes.size()), &count,
                    is_on_disk(file) ? &place : nullptr))
        return count;
    return std::nullopt;
}

void rewind_file(const Descriptor& file) {
    ::SetFilePointer(file.get(), 0, nullptr, FILE_BEGIN);
}

bool cut_file(const Descriptor& file, std::uint64_t size) {
    LARGE_INTEGER end{};
    end.QuadPart = static_cast<LONGLONG>(size);
    return ::SetFilePointerEx(file.get(), end, nullptr, FILE_BEGIN) && ::SetEndOfFile(file.get());
}

bool sync_file(const Descriptor& file) {
    return !is_on_disk(file) || ::FlushFileBuffers(file.get());
}

bool lock_file(const Descriptor& file) {
    return lock_with(file, 0);
}

bool try_lock_file(const Descriptor& file) {
    return lock_with(file, LOCKFILE_FAIL_IMMEDIATELY) || ::GetLastError() != ERROR_LOCK_VIOLATION;
}

void unlock_file(const Descriptor& file) {
    OVERLAPPED place = at_offset(locked_byte);
    ::UnlockFileEx(file.get(), 0, 1, 0, &place);
}

std::optional<FileStatus> status_of(const Descriptor& file) {
    if (!is_on_disk(file)) return FileStatus();
    BY_HANDLE_FILE_INFORMATION status{};
    if (!::GetFileInformationByHandle(file.get(), &status)) return std::nullopt;
    const auto joined = [](DWORD high, DWORD low) { return std::uint64_t{high} << 32 | low; };
    return FileStatus{(status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0,
                      joined(status.nFileSizeHigh, status.nFileSizeLow), status.dwVolumeSerialNumber,
                      joined(status.nFileIndexHigh, status.nFileIndexLow)};
}

bool move_over(const std::filesystem::path& draft, const std::filesystem::path& path) {
    // A virus scanner, or a runner that reports on the run, has the file open only for a moment.
    constexpr int attempts = 100;
    constexpr DWORD pause_ms = 50;
    for (int attempt = 1; !::MoveFileExW(draft.c_str(), path.c_str(), MOVEFILE_REPLACE_EXISTING); ++attempt) {
        const DWORD cause = ::GetLastError();
        if (attempt == attempts || (cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION)) return false;
        ::Sleep(pause_ms);
    }
    return true;
}

}  // namespace assay::runner::platform
