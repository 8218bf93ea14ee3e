#pragma once

#include "builds/build_cache.hpp"
#include "report/console.hpp"
#include "support/arguments.hpp"

namespace assay::runner {

/// From --cache, or else the user's folder for caches.
[[nodiscard]] std::filesystem::path build_cache(const Arguments& arguments);
[[nodiscard]] Recipe read_recipe(const Arguments& arguments);
/// The default recipe is for Assay alone.
void check_recipe(const Arguments& arguments, const Repository& repository, const Revision& revision);

/// Says that it builds, and shows the output of a build that fails before it throws.
[[nodiscard]] Build build_aloud(const BuildCache& cache, const Revision& revision, Console& console);

}  // namespace assay::runner
