#include <fmt/format.h>

#include <cstdlib>

#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "cli/read_config.hpp"
#include "cli/read_limits.hpp"
#include "journal/stamps.hpp"
#include "support/small_file.hpp"
#include "tools/builds/repository.hpp"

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

Recipe read_recipe(const Arguments& arguments) {
    const std::filesystem::path binary = std::filesystem::path(arguments.text("binary")).lexically_normal();
    // Outside the revision's own folder, both sides would be one file.
    if (binary.is_absolute() || *binary.begin() == "..") {
        throw arguments.refusal("binary", "must be a path below the top of the repository, and relative to it");
    }
    return {arguments.text("build"), binary};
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
        const Repository repository(build_cache(arguments), console);
        const std::vector<std::string>& names = arguments.operands();
        revisions = {repository.commit(names.empty() ? "HEAD" : names[0]),
                     names.size() < 2 ? repository.working_tree() : repository.commit(names[1])};
        for (const Revision& revision : revisions) {
            if ((arguments.has("build") && arguments.has("binary")) || repository.has_file(revision, "engine_cli"))
                continue;
            throw std::runtime_error(revision.label + " is not Assay: say how to build it with --build and --binary");
        }
        for (const Revision& revision : revisions) builds.push_back(repository.build(revision, recipe));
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
        if (build.bench) engine.facts["Bench"] = std::to_string(*build.bench);
        console.note(fmt::format("{}: {}, {}{:.12}, bench {}", engine.spec.name, revision.label,
                                 revision.has_changes ? "changed since " : "commit ", revision.commit,
                                 build.bench ? engine.facts["Bench"] : "n/a"));
    }
    if (stamp_file(builds[head_engine].binary).hash == stamp_file(builds[candidate_engine].binary).hash) {
        console.warn_of_result("the two binaries are identical");
    } else if (builds[head_engine].bench && builds[head_engine].bench == builds[candidate_engine].bench) {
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
