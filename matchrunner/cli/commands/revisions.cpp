#include <fmt/format.h>

#include <cstdlib>

#include "builds/bench.hpp"
#include "builds/build_cache.hpp"
#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "cli/read_config.hpp"
#include "cli/read_limits.hpp"
#include "journal/stamps.hpp"
#include "support/small_file.hpp"

namespace assay::runner {
namespace {

std::filesystem::path build_cache(const Arguments& arguments) {
    if (arguments.has("cache")) return with_home(arguments.text("cache"));
    const char* const caches = std::getenv("XDG_CACHE_HOME");
    if (caches != nullptr && *caches == '/') return std::filesystem::path(caches) / "assay/builds";
    if (std::getenv("HOME") == nullptr)
        throw std::runtime_error("HOME is not set: name a folder for builds with --cache");
    return with_home("~/.cache/assay/builds");
}

/// Outside a revision's own folder, both sides would be one file.
std::string below_top(std::string_view flag, const std::string& given) {
    const std::filesystem::path path = std::filesystem::path(given).lexically_normal();
    if (path.empty() || path.is_absolute() || *path.begin() == ".." || path == ".") {
        throw std::runtime_error(
            fmt::format("--{} {}: must be a path below the top of the repository, and relative to it", flag, given));
    }
    return path;
}

Recipe read_recipe(const Arguments& arguments) {
    Recipe recipe{arguments.text("build"), below_top("binary", arguments.text("binary"))};
    for (const std::string& name : arguments.list("include")) recipe.includes.push_back(below_top("include", name));
    return recipe;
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

int run_revisions(const Arguments& arguments) {
    // A mistake in the flags should not have to wait for two builds.
    std::ignore = read_match_limits(arguments);
    std::ignore = read_config(arguments);
    const Recipe recipe = read_recipe(arguments);

    Console console(arguments.has("json"));
    std::vector<Revision> revisions;
    std::vector<Build> builds;
    {
        const Repository repository(build_cache(arguments));
        const std::vector<std::string>& names = arguments.operands();
        revisions = {repository.commit(names.empty() ? "HEAD" : names[0]),
                     names.size() < 2 ? repository.working_tree() : repository.commit(names[1])};
        for (const Revision& revision : revisions) {
            if ((arguments.has("build") && arguments.has("binary")) || repository.has_file(revision, "engine_cli"))
                continue;
            throw std::runtime_error(revision.label + " is not Assay: say how to build it with --build and --binary");
        }
        const BuildCache cache(repository, recipe);
        for (const Revision& revision : revisions) builds.push_back(build_aloud(cache, revision, console));
    }

    RunConfig config = read_match_config(arguments, builds[head_engine].binary, builds[candidate_engine].binary);
    for (const int place : {head_engine, candidate_engine}) {
        const Revision& revision = revisions[place];
        const Build& build = builds[place];
        Entrant& engine = config.engines[place];
        engine.spec.label = fmt::format("{} of {}", recipe.binary, revision.label);
        // A net that an engine loads by a relative path must be its own revision's.
        if (engine.spec.dir.empty() && config.rules.scratch.empty()) engine.spec.dir = build.folder;
        engine.facts["Revision"] = revision.id();
        for (const std::string& warning : build.warnings) console.warn_of_result(warning);
        const std::optional<std::uint64_t> bench = bench_of(build);
        if (bench) engine.facts["Bench"] = std::to_string(*bench);
        console.note(fmt::format("{}: {}, {}{:.12}, bench {}", engine.spec.name, revision.label,
                                 revision.has_changes ? "changed since " : "commit ", revision.commit,
                                 bench ? engine.facts["Bench"] : "n/a"));
    }
    if (stamp_file(builds[head_engine].binary).hash == stamp_file(builds[candidate_engine].binary).hash) {
        console.warn_of_result("the two binaries are identical");
    } else if (const auto bench = bench_of(builds[head_engine]); bench && bench == bench_of(builds[candidate_engine])) {
        console.note(
            "the bench counts are equal, so the change may be one of speed alone: only a timed match shows that");
    }
    return play({std::move(config), Match()}, arguments, console);
}

}  // namespace

Command revisions_command() {
    std::vector<FlagGroup> groups = match_flags();
    groups.insert(
        groups.begin(),
        {"Building",
         {{"build", "CMD", "Builds a revision, at the top of its files", "scripts/build -DASSAY_ENGINE_ONLY=ON"},
          {"binary", "PATH", "What that leaves, relative to the top", "build/bin/assay"},
          {"include", "PATH", "A file or folder that git ignores and the build needs, relative to the top", "",
           Flag::Arity::repeated},
          {"cache", "DIR", "Where builds are kept (default: ~/.cache/assay/builds)"}}});
    return {"revisions",
            "[HEAD [CANDIDATE]]",
            0,
            2,
            "Build and match two git revisions: by default, the last commit and the working tree",
            std::move(groups),
            run_revisions};
}

}  // namespace assay::runner
