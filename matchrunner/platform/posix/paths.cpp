#include "platform/paths.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "platform/files.hpp"

namespace assay::runner::platform {

namespace fs = std::filesystem;

std::optional<fs::path> program_at(const fs::path& path) {
    std::error_code unreachable;
    if (!fs::is_regular_file(path, unreachable) || ::access(path.c_str(), X_OK) != 0) return std::nullopt;
    return path;
}

fs::path as_program(fs::path path) {
    return path;
}

const char* home_variable() {
    return "HOME";
}

fs::path cache_folder() {
    if (const char* caches = std::getenv("XDG_CACHE_HOME"); caches != nullptr && *caches == '/') return caches;
    const char* const home = std::getenv(home_variable());
    return home != nullptr ? home + std::string("/.cache") : "";
}

fs::path temporary_folder() {
    // /tmp often lives in memory, which is what such a file is meant to spare.
    const char* const chosen = std::getenv(temporary_variable());
    return chosen && *chosen ? chosen : ::access("/var/tmp", W_OK) == 0 ? "/var/tmp" : "/tmp";
}

const char* temporary_variable() {
    return "TMPDIR";
}

fs::path make_unique_folder(const fs::path& parent, std::string_view stem) {
    std::error_code error;
    fs::create_directories(parent, error);
    if (error) throw WriteError(parent, error);
    std::string pattern = (parent / stem).string() + "-XXXXXX";
    if (::mkdtemp(pattern.data()) == nullptr) throw WriteError(parent, errno);
    return pattern;
}

void remove_folder(const fs::path& folder) {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
}

}  // namespace assay::runner::platform
