#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "cli/read_config.hpp"
#include "cli/read_engine.hpp"
#include "cli/read_limits.hpp"
#include "cli/start_run.hpp"

namespace assay::runner {
namespace {

int run_tournament(const Arguments& arguments) {
    RunConfig config = read_config(RunKind::tournament, arguments);
    const Limits limits = read_limits(arguments);
    for (EngineSpec& spec : read_engines(arguments)) config.engines.push_back(make_entrant(std::move(spec), limits));
    config.tournament.gauntlet = arguments.has("gauntlet");
    read_anchor(arguments, config);
    return start_run(std::move(config), arguments);
}

}  // namespace

Command tournament_command() {
    return {"tournament",
            "ENGINE...",
            2,
            most_engines,
            "Play a round robin or a gauntlet, and rate the field",
            {limit_flags(), run_flags().with({{"gauntlet", "", "Only the first engine plays each of the others"}}),
             rating_flags(), pair_flags(), engine_flags(), opening_flags(), game_flags(), output_flags()},
            run_tournament};
}

}  // namespace assay::runner
