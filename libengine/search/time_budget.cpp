#include "search/time_budget.hpp"

#include <algorithm>

namespace assay {
namespace {

/// Keeps absurd clocks from overflowing the arithmetic.
Microseconds sane(Milliseconds time) {
    return std::clamp<Milliseconds>(time, Milliseconds::zero(), std::chrono::years{1});
}

}  // namespace

TimeBudget allot_time(const GameClock& clock, Microseconds overhead, Microseconds lag, const ParameterValues& values) {
    const Microseconds usable = std::max(sane(clock.remaining) - overhead - 2 * lag, Microseconds::zero());
    const Microseconds increment = sane(clock.increment);
    int horizon = increment > lag ? values.time_horizon : values.time_horizon_no_increment;
    if (clock.moves_to_go > 0) horizon = std::min(clock.moves_to_go, horizon) + 1;

    // Part of the increment is saved, so that the clock settles well above zero.
    const Microseconds soft =
        std::max(usable / horizon + increment * values.time_increment_percent / 100 - lag, usable / (4 * horizon));
    const Microseconds hard =
        std::min(soft * values.time_hard_factor, clock.moves_to_go == 1 ? usable * 4 / 5 : usable / 2);
    return {std::min(soft, hard), hard};
}

void LagMeter::start_move(const GameClock& clock, int move_number) {
    // More than this is someone setting the clock, not lag.
    constexpr Microseconds believable = std::chrono::seconds{2};
    const Microseconds missing = expected_remaining_ - sane(clock.remaining);
    if (move_number != next_move_number_ || missing > believable) return;
    lag_ = std::max(missing, lag_ * 3 / 4);
}

void LagMeter::finish_move(const GameClock& clock, int move_number, Microseconds used) {
    next_move_number_ = move_number + 1;
    expected_remaining_ = sane(clock.remaining) + sane(clock.increment) - used;
}

}  // namespace assay
