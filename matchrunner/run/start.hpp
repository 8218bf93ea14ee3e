#pragma once

#include <functional>

#include "kinds/experiment.hpp"
#include "players/profile.hpp"
#include "report/console.hpp"
#include "run/play_options.hpp"

namespace assay::runner {

/// Sees what an engine declared before game 1. It may complete the run's set-up, or throw to refuse the engine.
using InspectEngine = std::function<void(RunSetup&, Entrant&, const EngineProfile&)>;

/// A new run, whichever command line asked for it.
struct RunRequest {
    RunSetup setup;                  ///< Its engines and pools have no hashes yet.
    std::filesystem::path folder{};  ///< Empty for a new one below matches/.
    bool mpi = false;
    InspectEngine inspect{};
    Deadline deadline{};
    std::vector<std::filesystem::path> emptied{};  ///< Outputs that are not to be appended to.
};

/// Starts an engine once, and notes its protocol, its name and the hashes of its files.
[[nodiscard]] EngineProfile probe_entrant(Entrant& engine, const GameRules& rules);

/// Checks the pools and the engines, makes the run's folder, and plays the run. Returns the exit status.
[[nodiscard]] int start_run(RunRequest request, Console& console);

}  // namespace assay::runner
