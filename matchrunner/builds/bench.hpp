#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "builds/build_cache.hpp"

namespace assay::runner {

/// The node count of `BINARY bench`, if the engine has that. It is run once, and the count is kept with the build.
[[nodiscard]] std::optional<std::uint64_t> bench_of(const Build& build);

/// Where the count is kept.
[[nodiscard]] std::filesystem::path bench_path(const Build& build);

}  // namespace assay::runner
