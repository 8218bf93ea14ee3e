#include "platform/paths.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <sstream>

#include "platform/files.hpp"

namespace assay::runner::platform {

std::filesystem::path own_executable() {
    std::error_code unknown;
    return std::filesystem::read_symlink("/proc/self/exe", unknown);
}

bool is_program(const std::filesystem::path& path) {
    std::error_code unreachable;
    return std::filesystem::is_regular_file(path, unreachable) && ::access(path.c_str(), X_OK) == 0;
}

std::vector<std::filesystem::path> program_folders() {
    const char* const path = std::getenv("PATH");
    std::istringstream list(path != nullptr ? path : "");
    std::vector<std::filesystem::path> folders;
    for (std::string folder; std::getline(list, folder, ':');) folders.emplace_back(folder);
    return folders;
}

std::filesystem::path make_unique_folder(const std::filesystem::path& parent, std::string_view stem) {
    std::error_code error;
    std::filesystem::create_directories(parent, error);
    if (error) throw WriteError(parent, error.value());
    std::string pattern = (parent / stem).string() + "-XXXXXX";
    if (::mkdtemp(pattern.data()) == nullptr) throw WriteError(parent, errno);
    return pattern;
}

}  // namespace assay::runner::platform
