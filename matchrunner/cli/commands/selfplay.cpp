#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "cli/read_config.hpp"
#include "cli/read_engine.hpp"
#include "cli/read_limits.hpp"
#include "cli/start_run.hpp"
#include "support/words.hpp"

namespace assay::runner {
namespace {

/// Says what gave the corpus its scores: the options that choose an evaluation, as set or by default, and the net.
void name_evaluation(Entrant& engine, const EngineProfile& profile) {
    std::vector<std::string> parts;
    for (const char* name : {"Eval", "Use NNUE", "EvalFile"}) {
        const DeclaredOption* const declared = profile.find(name);
        if (!declared) continue;
        std::string value = declared->default_value;
        for (const EngineOption& option : engine.spec.options) {
            if (equal_in_any_case(option.name, name)) value = option.value;
        }
        if (!value.empty()) parts.push_back(fmt::format("{}={}", name, value));
    }
    if (engine.files.size() > 1) parts.push_back("net hash " + engine.files.back().hash);
    engine.facts["Evaluation"] = parts.empty() ? "built in" : fmt::format("{}", fmt::join(parts, ", "));
}

int run_selfplay(const Arguments& arguments) {
    RunConfig config = read_config(RunKind::selfplay, arguments);
    if (arguments.has("positions")) {
        config.selfplay.positions = arguments.integer("positions", 1, most_games);
        if (!arguments.has("games")) config.games = 0;
    }
    config.selfplay.random_plies = arguments.small_integer("random-plies", 0, 100);
    if (const int score = arguments.small_integer("max-start-score", 0, 30'000)) config.rules.max_start_score = score;
    config.engines = {make_entrant(read_engines(arguments)[0], read_limits(arguments))};
    return start_run(std::move(config), arguments, name_evaluation);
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
