#pragma once

#include "model/game_job.hpp"
#include "players/profile.hpp"

namespace assay::runner {

/// Starts the engine once, to find its protocol (unless the spec names one) and to see that it can play under these
/// limits and rules with the spec's options. Throws, naming the engine and the cause, if it cannot.
/// A few short searches then look for what would spoil a match unseen, which goes into the profile's warnings.
/// The profile's protocol goes into the spec of every job.
[[nodiscard]] EngineProfile probe_engine(const EngineSpec& spec, const Limits& limits, const GameRules& rules);

/// The first step of a probe. Throws EngineFault if the engine does not answer.
[[nodiscard]] Protocol find_protocol(EngineSpec spec, const GameRules& rules);

}  // namespace assay::runner
