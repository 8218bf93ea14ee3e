#include "platform/paths.hpp"

#include <cstdlib>
#include <sstream>

#include "platform/system.hpp"

namespace assay::runner::platform {

std::vector<std::filesystem::path> program_folders() {
    const char* const path = std::getenv("PATH");
    std::istringstream list(path != nullptr ? path : "");
    std::vector<std::filesystem::path> folders;
    for (std::string folder; std::getline(list, folder, list_separator);) {
        if (is_windows) std::erase(folder, '"');
        folders.emplace_back(folder);
    }
    return folders;
}

}  // namespace assay::runner::platform
