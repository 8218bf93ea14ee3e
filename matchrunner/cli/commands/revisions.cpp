#include <fmt/format.h>

#include "builds/bench.hpp"
#include "builds/build_cache.hpp"
#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "cli/read_builds.hpp"
#include "cli/read_config.hpp"
#include "cli/read_limits.hpp"
#include "journal/stamps.hpp"

namespace assay::runner {
namespace {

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
        for (const Revision& revision : revisions) check_recipe(arguments, repository, revision);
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
    groups.insert(groups.begin(), build_flags());
    return {"revisions",
            "[HEAD [CANDIDATE]]",
            0,
            2,
            "Build and match two git revisions: by default, the last commit and the working tree",
            std::move(groups),
            run_revisions};
}

}  // namespace assay::runner
