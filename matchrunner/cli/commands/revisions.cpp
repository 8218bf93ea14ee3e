#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "cli/read_builds.hpp"
#include "cli/read_chain.hpp"
#include "cli/read_config.hpp"
#include "cli/read_limits.hpp"
#include "cli/read_revisions.hpp"
#include "journal/stamps.hpp"
#include "report/json.hpp"

namespace assay::runner {
namespace {

using Sides = std::array<BuiltRevision, 2>;

/// A mistake in the flags should not have to wait for two builds.
void check_match_flags(const Arguments& arguments) {
    std::ignore = read_match_limits(arguments);
    std::ignore = read_config(arguments);
    if (arguments.has("pass-same-bench") && arguments.has("no-bench")) {
        throw arguments.refusal("pass-same-bench", "it needs the bench, which --no-bench skips");
    }
}

RunConfig match_of(const Sides& sides, const Arguments& arguments) {
    RunConfig config = read_match_config(arguments, sides[head_engine].build.binary.string(),
                                         sides[candidate_engine].build.binary.string());
    for (const int place : {head_engine, candidate_engine}) {
        const BuiltRevision& side = sides[place];
        Entrant& engine = config.engines[place];
        engine.spec.label = fmt::format("{} of {}", read_recipe(arguments).binary, side.revision.label);
        // A net that an engine loads by a relative path must be its own revision's.
        if (engine.spec.dir.empty() && config.rules.scratch.empty()) engine.spec.dir = side.build.folder.string();
        engine.facts = side.facts();
    }
    return config;
}

/// The bench knows nothing of a limit or an option that only one side has.
bool are_set_alike(const RunConfig& config) {
    const Entrant& head = config.engines[head_engine];
    const Entrant& candidate = config.engines[candidate_engine];
    return head.limits == candidate.limits && head.spec.options == candidate.spec.options;
}

int pass_unplayed(std::uint64_t bench, Console& console) {
    console.note("the bench counts are equal, so the change passes without a game");
    console.print({fmt::format("GAMES=0 BENCH={} VERDICT=PASS", bench)});
    console.event("summary", {{"version", result_version},
                              {"kind", Match::name},
                              {"state", "finished"},
                              {"played", 0},
                              {"games", 0},
                              {"bench", bench},
                              {"warnings", console.result_warnings()},
                              {"verdict", "PASS"}});
    return 0;
}

int run_revisions(const Arguments& arguments) {
    const std::vector<NextArguments> chain = chained_arguments(arguments);
    check_match_flags(arguments);
    for (const NextArguments& next : chain) check_match_flags(next.arguments);

    Console console(arguments.has("json"));
    const Sides sides = build_revisions(arguments, console);
    const auto& [head, candidate] = sides;
    RunSetup setup(match_of(sides, arguments), Match());
    for (const int place : {head_engine, candidate_engine}) {
        const BuiltRevision& side = sides[place];
        console.note(fmt::format("{}: {}, {}{:.12}, bench {}", setup.config.engines[place].spec.name,
                                 side.revision.label, side.revision.has_changes ? "changed since " : "commit ",
                                 side.revision.commit, side.bench ? std::to_string(*side.bench) : "n/a"));
    }
    const bool has_same_bench = head.bench && head.bench == candidate.bench;
    if (has_same_bench && arguments.has("pass-same-bench") && are_set_alike(setup.config)) {
        return pass_unplayed(*head.bench, console);
    }
    if (stamp_file(head.build.binary).hash == stamp_file(candidate.build.binary).hash) {
        console.warn_of_result("the two binaries are identical");
    } else if (has_same_bench) {
        console.note(
            "the bench counts are equal, so the change may be one of speed alone: only a timed match shows that");
    }
    setup.then = next_runs(chain, setup.config, [&sides](const Arguments& own) { return match_of(sides, own); });
    return play(std::move(setup), arguments, console);
}

}  // namespace

Command revisions_command() {
    std::vector<FlagGroup> groups = match_flags();
    groups.insert(
        groups.begin(),
        build_flags().with({{"pass-same-bench", "", "Pass a change without a game if the bench count is the same"},
                            {"no-bench", "", "Do not run the bench, nor check a commit's Bench: line"}}));
    return {"revisions",
            "[HEAD [CANDIDATE]]",
            0,
            2,
            "Build and match two git revisions: by default, the last commit and the working tree",
            std::move(groups),
            run_revisions};
}

}  // namespace assay::runner
