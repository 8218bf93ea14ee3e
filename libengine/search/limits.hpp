#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "board/move.hpp"

namespace assay {

using Milliseconds = std::chrono::milliseconds;
using SearchClock = std::chrono::steady_clock;

/// The clock of the side to move.
struct GameClock {
    Milliseconds remaining{};
    Milliseconds increment{};
    /// 0 when the time must last for the rest of the game.
    int moves_to_go = 0;
};

/// The search ends at the first limit it meets, but always has a move. With no limit it runs until stopped, or until
/// it can go no deeper.
struct SearchLimits {
    std::optional<int> depth{};
    std::optional<std::uint64_t> nodes{};
    /// No new iteration starts after this many nodes.
    std::optional<std::uint64_t> soft_nodes{};
    std::optional<std::chrono::microseconds> move_time{};
    std::optional<GameClock> clock{};
    /// Only these root moves; all of them if none is legal.
    std::vector<Move> search_moves{};
    /// When the order to search arrived.
    SearchClock::time_point start = SearchClock::now();
};

/// Set from any thread while a search runs.
struct SearchSignals {
    std::atomic<bool> stop = false;
    /// Time limits wait while this is set, and run from the moment it is cleared.
    std::atomic<bool> pondering = false;
};

}  // namespace assay
