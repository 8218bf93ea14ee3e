#pragma once

#include "board/game.hpp"
#include "model/game_job.hpp"
#include "players/profile.hpp"

namespace assay::runner {

/// Starts the engine once, to find its protocol (unless the spec names one) and to see that it can play under these
/// limits and rules with the spec's options. Throws, naming the engine and the cause, if it cannot.
/// The profile's protocol goes into the spec of every job.
[[nodiscard]] EngineProfile probe_engine(const EngineSpec& spec, const Limits& limits, const GameRules& rules);

/// The first step of a probe. Throws EngineFault if the engine does not answer.
[[nodiscard]] Protocol find_protocol(EngineSpec spec, const GameRules& rules);

/// Many engines pass over a node limit in silence, and then search for ever or hardly at all.
enum class NodeLimitUse { seems_obeyed, searches_on, hardly_searches };

class Player;
/// One short search, which may throw EngineFault. After `searches_on`, the player is of no use.
[[nodiscard]] NodeLimitUse try_node_limit(Player& player);

/// A short game that no opening book knows, so that an engine has to search.
[[nodiscard]] Game game_outside_books();

}  // namespace assay::runner
