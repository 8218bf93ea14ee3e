#pragma once

#include "search/difficulty.hpp"
#include "search/limits.hpp"
#include "search/parameters.hpp"

namespace assay {

using Microseconds = std::chrono::microseconds;

struct TimeBudget {
    /// No iteration starts after this, scaled by how hard the move looks.
    Microseconds soft;
    /// The search is cut off here.
    Microseconds hard;
};

/// `overhead` is never spent; `lag` is expected to be lost on every move.
[[nodiscard]] TimeBudget allot_time(const GameClock& clock, Microseconds overhead, Microseconds lag,
                                    const ParameterValues& values = {});

/// Finds the time that each move costs beyond the search, from how the clock differs from what it should show.
class LagMeter {
public:
    void start_move(const GameClock& clock, int move_number);
    void finish_move(const GameClock& clock, int move_number, Microseconds used);

    /// Rises at once, and falls slowly.
    [[nodiscard]] Microseconds lag() const { return lag_; }

private:
    int next_move_number_ = 0;
    Microseconds expected_remaining_{};
    Microseconds lag_{};
};

}  // namespace assay
