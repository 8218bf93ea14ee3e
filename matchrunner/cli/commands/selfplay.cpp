#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "cli/read_config.hpp"
#include "cli/read_engine.hpp"
#include "cli/read_limits.hpp"

namespace assay::runner {
namespace {

int run_selfplay(const Arguments& arguments) {
    RunConfig config = read_config(arguments, /*may_pair=*/false);
    Selfplay selfplay;
    if (arguments.has("positions")) {
        selfplay.positions = arguments.integer("positions", 1, most_games);
        if (!arguments.has("games")) config.games = 0;
    }
    selfplay.random_plies = arguments.small_integer("random-plies", 0, 100);
    if (const int score = arguments.small_integer("max-start-score", 0, 30'000)) config.rules.max_start_score = score;
    config.engines = {make_entrant(read_engines(arguments)[0], read_limits(arguments))};
    Console console(arguments.has("json"));
    return play(
        {std::move(config), selfplay}, arguments, console,
        [](RunSetup& /*setup*/, Entrant& engine, const EngineProfile& profile) { name_evaluation(engine, profile); });
}

}  // namespace

Command selfplay_command() {
    const FlagGroup corpus{
        "The corpus",
        {{"games", "N", "Stop at this many games; no limit if only --positions is given", "500"},
         {"positions", "N", "Stop at this many searched moves of finished games"},
         {"random-plies", "N", "Random moves after the pool's opening", "4"},
         {"max-start-score", "CP", "Drop a start whose first score is further from level; 0 keeps all", "300"}}};
    return {"selfplay",
            "ENGINE",
            1,
            1,
            "Make a corpus of an engine's games against itself",
            {limit_flags(), corpus, run_flags().only({"workers", "affinity", "mpi"}), engine_flags(), opening_flags(),
             game_flags().with_fallback("max-plies", "0"), output_flags()},
            run_selfplay};
}

}  // namespace assay::runner
