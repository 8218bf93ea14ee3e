#include "run/resume.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "cli/read_budget.hpp"
#include "cli/read_changes.hpp"
#include "cli/read_config.hpp"
#include "cli/read_engine.hpp"
#include "kinds/screen/enrol.hpp"
#include "players/probe.hpp"
#include "run/newcomers.hpp"

namespace assay::runner {
namespace {

/// Sets a target, in which 0 stands for none.
void retarget(std::int64_t& target, std::int64_t value, ResumeRequest& request) {
    request.may_stop_sooner |= value > 0 && (value < target || target == 0);
    target = value;
}

void read_targets(const Arguments& arguments, ResumeRequest& request) {
    RunConfig& config = request.setup.config;
    auto* const selfplay = std::get_if<Selfplay>(&request.setup.experiment);
    if (arguments.has("positions") && !selfplay)
        throw arguments.refusal("positions", "only self-play counts positions");
    if (arguments.has("games") || arguments.has("positions")) {
        retarget(config.games, arguments.has("games") ? read_games(arguments, config.paired) : 0, request);
        const std::int64_t positions = arguments.has("positions") ? arguments.integer("positions", 1, most_games) : 0;
        if (selfplay) retarget(selfplay->positions, positions, request);
    }
    if (!arguments.has("max-faults")) return;
    const std::int64_t max_faults = arguments.integer("max-faults", 0, most_games);
    request.may_stop_sooner |= max_faults < std::exchange(config.scoring.max_faults, max_faults);
}

void add_changes(const Arguments& arguments, const std::filesystem::path& folder, std::int64_t first_game,
                 RunSetup& setup, Console& console) {
    auto* const screen = std::get_if<Screen>(&setup.experiment);
    if (!screen) throw std::runtime_error("only a screen can be given changes");
    if (setup.config.games > 0 && setup.config.games <= first_game) {
        throw std::runtime_error(
            fmt::format("the run has used up its {} games: give a larger --games too", setup.config.games));
    }
    std::vector<Change> changes = read_changes(arguments, folder, *screen, *setup.config.scoring.sprt);
    for (Change& change : changes) change.first_pair = (first_game + 1) / 2;
    const Entrant& base = setup.config.engines[head_engine];
    enrol(std::move(changes), probe_engine(base.spec, base.limits, setup.config.rules), *screen, setup.config, console);
}

int run_resume(const Arguments& arguments) {
    const std::filesystem::path typed_in = std::filesystem::current_path();
    // Before the run takes us to the folder where it began.
    std::vector<EngineSpec> newcomers = read_engines(arguments.list("add"), arguments);
    StoredRun run(arguments.operands()[0]);
    ResumeRequest request{run.setup()};
    read_targets(arguments, request);
    if (arguments.has("workers")) request.workers = arguments.small_integer("workers", 1, most_workers);
    request.mpi = arguments.has("mpi");
    request.deadline = read_deadline(arguments);
    Console console(arguments.has("json"));
    if (std::ranges::any_of(change_flags().flags, [&](const Flag& flag) { return arguments.has(flag.name); })) {
        add_changes(arguments, typed_in, run.first_untouched_game(), request.setup, console);
    }
    if (!newcomers.empty()) add_newcomers(std::move(newcomers), run.first_untouched_game(), request.setup, console);
    const RunConfig& before = run.setup().config;
    const auto* const tournament = std::get_if<Tournament>(&request.setup.experiment);
    if (tournament && !tournament->earlier_fields.empty() && request.setup.config.games < before.games) {
        throw arguments.refusal("games", "a tournament that has gained engines can only be extended");
    }
    if (before.kind == Match::name && !before.scoring.sprt && request.setup.config.games != before.games) {
        console.warn_of_result(
            fmt::format("the length was changed from {} to {} games after play began: LOWER95 passes too often "
                        "if the results had a say in that",
                        before.games, request.setup.config.games));
    }
    return run.resume(std::move(request), console);
}

}  // namespace

Command resume_command() {
    const FlagGroup changes{
        "What may change",
        {{"games", "N", "A new number of games, to extend the run"},
         {"positions", "N", "For self-play, a new number of positions"},
         {"add", "ENGINE", "For a tournament, another engine; may be repeated", "", Flag::Arity::repeated},
         {"max-faults", "N", "A new allowance of aborted games"},
         {"workers", "N", "Games at once, this time"}}};
    return {"resume",
            "DIR",
            1,
            1,
            "Play the games that a run still lacks",
            {changes, change_flags(), run_flags().only({"budget", "mpi"}), output_flags().only({"json"})},
            run_resume};
}

}  // namespace assay::runner
