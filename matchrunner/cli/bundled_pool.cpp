#include "cli/bundled_pool.hpp"

#include <stdexcept>

#include "platform/paths.hpp"

namespace assay::runner {

std::filesystem::path bundled_pool(const std::string& file) {
    std::error_code error;
    const std::filesystem::path prefix = platform::own_executable().parent_path().parent_path();
    for (const auto& folder : {prefix / "share/assay/openings", prefix.parent_path() / "openings"}) {
        for (const char* suffix : {"", ".gz", ".zst"}) {
            const std::string name = file + suffix;
            if (std::filesystem::exists(folder / name, error)) return folder / name;
        }
    }
    throw std::runtime_error("the bundled pool is missing from " + (prefix / "share/assay/openings").string() +
                             ": name a pool with --pgn FILE");
}

}  // namespace assay::runner
