#include "cli/read_builds.hpp"

#include <fmt/format.h>

#include "platform/paths.hpp"
#include "support/small_file.hpp"

namespace assay::runner {
namespace {

/// Outside a revision's own folder, both sides would be one file.
std::string below_top(std::string_view flag, const std::string& given) {
    const std::filesystem::path path = std::filesystem::path(given).lexically_normal();
    if (path.empty() || path.has_root_path() || *path.begin() == ".." || path == ".") {
        throw std::runtime_error(
            fmt::format("--{} {}: must be a path below the top of the repository, and relative to it", flag, given));
    }
    return path.generic_string();
}

}  // namespace

std::filesystem::path build_cache(const Arguments& arguments) {
    if (arguments.has("cache")) return with_home(arguments.text("cache"));
    const std::filesystem::path caches = platform::cache_folder();
    if (caches.empty()) {
        throw std::runtime_error(fmt::format("{} is not set: name a folder for builds with --cache",
                                             platform::is_windows ? "LOCALAPPDATA" : "HOME"));
    }
    return caches / "assay" / "builds";
}

Recipe read_recipe(const Arguments& arguments) {
    Recipe recipe{arguments.text("build"), below_top("binary", arguments.text("binary"))};
    for (const std::string& name : arguments.list("include")) recipe.includes.push_back(below_top("include", name));
    return recipe;
}

void check_recipe(const Arguments& arguments, const Repository& repository, const Revision& revision) {
    if ((arguments.has("build") && arguments.has("binary")) || repository.has_file(revision, "engine_cli")) return;
    throw std::runtime_error(revision.label + " is not Assay: say how to build it with --build and --binary");
}

Build build_aloud(const BuildCache& cache, const Revision& revision, Console& console) {
    if (std::optional<Build> found = cache.find(revision)) {
        console.note(fmt::format("{} is already built", revision.label));
        return std::move(*found);
    }
    try {
        return cache.build(revision, [&](const std::filesystem::path& log) {
            console.note(fmt::format("building {} (output in {})", revision.label, log.string()));
        });
    } catch (const BuildError& failure) {
        for (const std::string& line : failure.last_lines) console.note(line);
        console.note("If the build needs a file that git ignores, name it with --include.");
        throw;
    }
}

}  // namespace assay::runner
