#pragma once

#include <functional>

#include "model/run_config.hpp"
#include "players/profile.hpp"
#include "report/console.hpp"
#include "support/arguments.hpp"
#include "workers/workers.hpp"

namespace assay::runner {

/// Sees what an engine declared before game 1. It may add facts about the engine, or throw to refuse it.
using InspectEngine = std::function<void(Entrant&, const EngineProfile&)>;

/// Checks the pools and the engines, makes the run's folder, and plays the run. Returns the exit status.
/// This is all that a playing command needs: it has only to fill in the configuration.
[[nodiscard]] int start_run(RunConfig config, const Arguments& arguments, const InspectEngine& inspect = {});

/// This machine's workers, or under --mpi the whole cluster's.
[[nodiscard]] std::unique_ptr<Workers> hire_workers(const RunConfig& config, const Arguments& arguments,
                                                    Console& console);

}  // namespace assay::runner
