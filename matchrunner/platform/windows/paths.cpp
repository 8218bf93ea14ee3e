#include "platform/paths.hpp"

#include <cstdlib>

#include "platform/files.hpp"
#include "platform/windows/command_line.hpp"
#include "platform/windows/win32.hpp"

namespace assay::runner::platform {

namespace fs = std::filesystem;

fs::path own_executable() {
    constexpr DWORD longest_path = 32768;
    std::wstring path(longest_path, L'\0');
    path.resize(::GetModuleFileNameW(nullptr, path.data(), longest_path));
    return path;
}

std::optional<fs::path> program_at(const fs::path& path) {
    for (const char* extension : {"", ".exe", ".bat", ".cmd"}) {
        const fs::path file = fs::path(path).concat(extension);
        std::error_code unreachable;
        DWORD type = 0;
        if (fs::is_regular_file(file, unreachable) && (is_batch_file(file) || ::GetBinaryTypeW(file.c_str(), &type)))
            return file;
    }
    return std::nullopt;
}

fs::path as_program(fs::path path) {
    if (!is_batch_file(path) && ::_wcsicmp(path.extension().c_str(), L".exe") != 0) path += ".exe";
    return path;
}

const char* home_variable() {
    return "USERPROFILE";
}

fs::path cache_folder() {
    const char* const caches = std::getenv("LOCALAPPDATA");
    return caches != nullptr ? caches : "";
}

fs::path temporary_folder() {
    std::wstring path(MAX_PATH + 1, L'\0');
    path.resize(::GetTempPathW(MAX_PATH + 1, path.data()));
    return path;
}

const char* temporary_variable() {
    return "TMP";
}

fs::path make_unique_folder(const fs::path& parent, std::string_view stem) {
    // The ending is short, since many programs take no path of over 260 characters.
    while (true) {
        fs::path folder = parent / (std::string(stem) + '-' + random_name().substr(0, 6));
        std::error_code error;
        if (fs::create_directories(folder, error)) return folder;
        if (error) throw WriteError(parent, error);
    }
}

void remove_folder(const fs::path& folder) {
    // Git's objects are read-only, and Windows deletes no such file.
    std::error_code ignored;
    for (fs::recursive_directory_iterator entry(folder, ignored), end; entry != end; entry.increment(ignored)) {
        ::SetFileAttributesW(entry->path().c_str(), FILE_ATTRIBUTE_NORMAL);
    }
    fs::remove_all(folder, ignored);
}

}  // namespace assay::runner::platform
