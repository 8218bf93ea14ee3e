#pragma once

#include "model/limits.hpp"
#include "players/player.hpp"

namespace assay::runner {

/// One side's time under a time control.
class Clock {
public:
    /// The opening's moves count towards the first period, as they do for an xboard engine.
    Clock(const TimeControl& control, int moves_made)
        : control_(control), remaining_(control.base), moves_made_(moves_made) {}

    [[nodiscard]] ClockReading reading() const {
        return {remaining_, control_.increment, control_.moves > 0 ? control_.moves - moves_made_ % control_.moves : 0};
    }

    /// For a move that came in time, which may be within the margin: the clock stops at zero.
    void charge(Duration elapsed) {
        remaining_ = std::max(remaining_ - elapsed, Duration()) + control_.increment;
        if (reading().moves_to_go == 1) remaining_ += control_.base;
        ++moves_made_;
    }

private:
    TimeControl control_;
    Duration remaining_;
    int moves_made_;
};

}  // namespace assay::runner
