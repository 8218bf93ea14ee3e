#pragma once

#include "kinds/screen/settings.hpp"
#include "players/profile.hpp"
#include "report/console.hpp"

namespace assay::runner {

/// Adds changes to a screen, once it has found their alternatives and seen that each builds and starts. One that does
/// not is kept with its flaw; an option that the engine does not take throws. `profile` is the base's.
/// The nets that the changes name join the engines' files.
void enrol(std::vector<Change> changes, const EngineProfile& profile, Screen& screen, RunConfig& config,
           Console& console);

}  // namespace assay::runner
