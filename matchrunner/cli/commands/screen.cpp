#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "cli/read_builds.hpp"
#include "cli/read_chain.hpp"
#include "cli/read_changes.hpp"
#include "cli/read_config.hpp"
#include "cli/read_engine.hpp"
#include "cli/read_limits.hpp"
#include "kinds/screen/enrol.hpp"

namespace assay::runner {
namespace {

bool is_from_git(const Arguments& arguments) {
    for (const char* flag : {"branch", "base", "build", "binary", "include"}) {
        if (!arguments.has(flag)) continue;
        if (arguments.operands().empty()) return true;
        if (!arguments.was_typed(flag)) continue;
        throw arguments.refusal(flag, "the engine is then built from --base, so name no ENGINE");
    }
    if (arguments.operands().empty()) throw std::runtime_error("a screen needs an ENGINE, or git branches: see --help");
    return false;
}

BranchSource read_source(const Arguments& arguments) {
    const Repository repository(build_cache(arguments));
    const Revision base = repository.commit(arguments.text("base"));
    check_recipe(arguments, repository, base);
    const Recipe recipe = read_recipe(arguments);
    return {base.label, base.commit, recipe.command, recipe.binary, recipe.includes, repository.cache().string()};
}

Build build_base(const BranchSource& source, const Arguments& arguments, Console& console) {
    const Repository repository(source.cache);
    Revision base = repository.commit(source.commit);
    base.label = source.base;
    Build build = build_aloud(BuildCache(repository, read_recipe(arguments)), base, console);
    for (const std::string& warning : build.warnings) console.warn_of_result(warning);
    return build;
}

/// On both sides. Without a build, it is the ENGINE of the command line.
void enter_base(RunConfig& config, const std::optional<Build>& build, const Arguments& arguments) {
    EngineSpec spec = build ? read_engine(build->binary.string(), arguments) : read_engines(arguments)[0];
    if (build) {
        spec.name = build->binary.filename().string();
        spec.label = read_recipe(arguments).binary;
        if (!arguments.has("scratch")) spec.dir = build->folder.string();
    }
    config.engines.assign(2, make_entrant(std::move(spec), read_limits(arguments)));
}

/// The winners are put into its candidate once they are known.
RunConfig read_later_gate(const std::optional<Build>& build, const Arguments& arguments) {
    RunConfig config = read_config(arguments);
    config.scoring.sprt = read_sprt(arguments);
    if (config.games == 0) config.games = sprt_games;
    enter_base(config, build, arguments);
    config.engines[head_engine].spec.name = "baseline";
    config.engines[candidate_engine].spec.name = "candidate";
    return config;
}

int run_screen(const Arguments& arguments) {
    RunConfig config = read_config(arguments);
    config.scoring.sprt = read_sprt(arguments);
    std::ignore = read_limits(arguments);
    const std::vector<NextArguments> chain = chained_arguments(arguments);
    Screen screen;
    screen.at_once = arguments.small_integer("at-once", 1, Screen::most_at_once);
    screen.lag = arguments.small_integer("lag", 1, Screen::longest_lag);
    if (is_from_git(arguments)) screen.source = read_source(arguments);
    if (!screen.source && arguments.has("branch")) throw arguments.refusal("branch", "name no ENGINE with it");
    std::vector<Change> changes = read_changes(arguments, {}, screen, *config.scoring.sprt);

    Console console(arguments.has("json"));
    const auto build = screen.source ? std::optional(build_base(*screen.source, arguments, console)) : std::nullopt;
    enter_base(config, build, arguments);
    config.engines[head_engine].spec.name += " (A)";
    config.engines[candidate_engine].spec.name += " (B)";
    const auto enrol_changes = [&](RunSetup& setup, const Entrant& engine, const EngineProfile& profile) {
        if (&engine == &setup.config.engines.back())
            enrol(changes, profile, std::get<Screen>(setup.experiment), setup.config, console);
    };
    RunSetup first(std::move(config), std::move(screen));
    first.then = next_runs(chain, first.config, [&build](const Arguments& own) { return read_later_gate(build, own); });
    return play(std::move(first), arguments, console, enrol_changes);
}

}  // namespace

Command screen_command() {
    const FlagGroup queue{
        "The screen",
        {{"at-once", "N", "Changes that are live together; the rest wait", "16"},
         {"lag", "N", "Pairs that may be under way at once; keep it above half the workers", "32"},
         {"games", "N", "Stop after this many games in all, with plain estimates (default: no limit)"}}};
    const FlagGroup test = verdict_flags()
                               .only({"elo0", "elo1", "alpha", "beta", "max-faults", "then", "gate"})
                               .with({{"sprt", "", "Always on, for each change and for the closing gate"}});
    return {"screen",
            "[ENGINE]",
            0,
            1,
            "Test many changes in the same games, and then gate the winners together",
            {change_flags(), queue, build_flags().with({{"base", "REV", "What branches are merged onto", "HEAD"}}),
             limit_flags(), test, run_flags().only({"workers", "affinity", "cpus", "budget", "mpi"}),
             pair_flags().only({"model", "on-fault"}), engine_flags(), opening_flags(), game_flags(), output_flags()},
            run_screen};
}

}  // namespace assay::runner
