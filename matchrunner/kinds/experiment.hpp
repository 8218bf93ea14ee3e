#pragma once

#include <variant>

#include "kinds/match/match.hpp"
#include "kinds/odds/odds.hpp"
#include "kinds/screen/screen.hpp"
#include "kinds/selfplay/selfplay.hpp"
#include "kinds/spsa/spsa.hpp"
#include "kinds/tournament/tournament.hpp"

namespace assay::runner {

/// Every kind of run, by its settings. Each has a folder, whose header declares what `Match`'s does:
/// - the settings, with a `name`, how they are stored, and whether they `fit` a configuration that was read back;
/// - a `State`, which takes in the games and says when to stop;
/// - and of that state `schedule_of`, `summarise`, `status_of` and `findings_of`.
using Experiment = std::variant<Match, Selfplay, Odds, Tournament, Spsa, Screen>;

/// All that a run's games and reports follow from.
struct RunSetup {
    /// Names the kind in the configuration.
    RunSetup(RunConfig common, Experiment own);

    RunConfig config;
    Experiment experiment;
    RunProgress progress;
    std::vector<NextRun> then;
};

[[nodiscard]] JournalHeader header_of(const RunSetup& setup);
/// Throws for a kind that is not in the list, or settings that it could not have stored.
[[nodiscard]] RunSetup setup_from(const JournalHeader& header);

}  // namespace assay::runner
