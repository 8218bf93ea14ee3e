#include "journal/own_files.hpp"

#include <fstream>
#include <string>

namespace assay::runner {

bool is_index_of_runs(const std::filesystem::path& path) {
    std::string line;
    return path.filename() == "index.html" && std::getline(std::ifstream(path), line) && line == index_first_line;
}

}  // namespace assay::runner
