#pragma once

#include "kinds/experiment.hpp"
#include "report/console.hpp"

namespace assay::runner {

/// Adds engines to a tournament, with the field's hash, threads, shared options and limit. They are dealt games from
/// `first_game` on. Throws for another kind of run, a name that is taken, or an engine that cannot play.
void add_newcomers(std::vector<EngineSpec> newcomers, std::int64_t first_game, RunSetup& setup, Console& console);

}  // namespace assay::runner
