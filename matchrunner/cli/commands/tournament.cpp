#include <algorithm>

#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "cli/read_config.hpp"
#include "cli/read_engine.hpp"
#include "cli/read_limits.hpp"

namespace assay::runner {
namespace {

int run_tournament(const Arguments& arguments) {
    RunConfig config = read_config(arguments);
    const Limits limits = read_limits(arguments);
    for (EngineSpec& spec : read_engines(arguments)) config.engines.push_back(make_entrant(std::move(spec), limits));
    Tournament tournament;
    tournament.gauntlet = arguments.has("gauntlet") || arguments.has("seeds");
    if (arguments.has("seeds")) {
        tournament.more_seeds = arguments.small_integer("seeds", 1, static_cast<int>(config.engines.size()) - 1) - 1;
    }
    set_anchors(tournament, arguments.list("anchor"), config);
    if (std::ranges::count(config.engines, limits, &Entrant::limits) < std::ssize(config.engines))
        tournament.usual_limits = limits;
    Console console(arguments.has("json"));
    return play({std::move(config), tournament}, arguments, console);
}

}  // namespace

Command tournament_command() {
    return {"tournament",
            "ENGINE...",
            2,
            most_engines,
            "Play a round robin or a gauntlet, and rate the field",
            {limit_flags(),
             run_flags().with({{"gauntlet", "", "Only the first engine plays each of the others"},
                               {"seeds", "N", "A gauntlet in which the first N engines play all the others"}}),
             rating_flags(), pair_flags(), engine_flags(), opening_flags(), game_flags(), output_flags()},
            run_tournament};
}

}  // namespace assay::runner
