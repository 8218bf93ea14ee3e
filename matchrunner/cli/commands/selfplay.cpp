#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "cli/read_config.hpp"
#include "cli/read_engine.hpp"
#include "cli/read_limits.hpp"
#include "notation/text.hpp"
#include "support/compression.hpp"

namespace assay::runner {
namespace {

/// A trainer would be handed PGN under the name of its own format.
void refuse_training_file(const Arguments& arguments) {
    std::filesystem::path name = arguments.text("pgn-out");
    if (compression_for(name) != Compression::none) name = name.stem();
    for (const char* extension : {".binpack", ".vf", ".viri", ".viriformat", ".bullet", ".bin", ".data", ".plain"}) {
        if (!equal_ignoring_case(name.extension().string(), extension)) continue;
        throw arguments.refusal("pgn-out",
                                "self-play writes PGN: name it FILE.pgn.zst, and convert that with \"assay-lab export "
                                "FILE.pgn.zst --format viriformat|bullet|text --out OUT\"");
    }
}

int run_selfplay(const Arguments& arguments) {
    refuse_training_file(arguments);
    RunConfig config = read_config(arguments, /*may_pair=*/false);
    // A packed game has no room for these.
    config.packs_games = config.output.pgn_fields.empty() && config.rules.kept_lines.empty();
    Selfplay selfplay;
    if (arguments.has("positions")) {
        selfplay.positions = arguments.integer("positions", 1, most_games);
        if (!arguments.has("games")) config.games = 0;
    }
    const auto [least, most] = arguments.range("random-plies", 100);
    selfplay.random_plies = least;
    if (most > least) selfplay.most_random_plies = most;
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
         {"random-plies", "MIN[-MAX]", "Random moves after the pool's opening; 8-9 lets either side start", "4"},
         {"max-start-score", "CP", "Drop a start whose first score is further from level; 0 keeps all", "300"}}};
    return {"selfplay",
            "ENGINE",
            1,
            1,
            "Make a corpus of an engine's games against itself",
            {limit_flags().only({"sd", "st", "sn", "tc", "max-nodes", "max-depth"}), corpus,
             run_flags().only({"workers", "affinity", "cpus", "budget", "mpi"}), engine_flags(), opening_flags(),
             game_flags().with_fallback("max-plies", "0"), output_flags()},
            run_selfplay};
}

}  // namespace assay::runner
