#pragma once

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

/// What the iterations so far say of a move.
struct Difficulty {
    static constexpr int usual_lead = 70;
    static constexpr int usual_surprise = 40;

    /// Iterations in a row that ended on the same best move.
    int stable_iterations;
    /// The best move's share of the nodes.
    double best_move_effort;
    /// Centipawns lost over the last iterations.
    int score_drop;
    /// Of either side. A level game is less often decided by one move.
    int lead = usual_lead;
    /// How far the score lies from the root's static evaluation.
    int surprise = usual_surprise;
};

/// Under 1 for an easy move, above it for an unstable one.
[[nodiscard]] double soft_limit_scale(const Difficulty& difficulty, const ParameterValues& values = {});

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
