#pragma once

#include <filesystem>
#include <optional>

#include "builds/build_cache.hpp"

namespace assay::runner {

struct GuessedRecipe {
    Recipe recipe;
    std::filesystem::path source;  ///< The file that it was guessed from, relative to the top.
};

/// From a Makefile, Cargo.toml or CMakeLists.txt, at the top of a project or one folder below.
[[nodiscard]] std::optional<GuessedRecipe> guess_recipe(const std::filesystem::path& top);

}  // namespace assay::runner
