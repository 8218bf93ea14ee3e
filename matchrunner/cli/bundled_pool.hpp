#pragma once

#include <filesystem>
#include <string>

namespace assay::runner {

/// A pool such as "default.pgn", compressed or not: beside an installed runner, wherever its prefix is now, or else in
/// the checkout it was built from.
[[nodiscard]] std::filesystem::path bundled_pool(const std::string& file);

}  // namespace assay::runner
