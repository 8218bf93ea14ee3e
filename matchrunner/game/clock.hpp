#pragma once

#include "model/limits.hpp"
#include "players/player.hpp"

namespace assay::runner {

/// One side's time under a time control.
class Clock {
public:
    /// `moves_made`, those of the opening, count towards the stages, as they do for an xboard engine.
    Clock(const TimeControl& control, int moves_made)
        : stage_{control.moves, control.base, control.increment},
          later_(control.later_stages.rbegin(), control.later_stages.rend()) {
        for (int move = 0; move < moves_made; ++move) count_move();
        remaining_ = stage_.base;
    }

    [[nodiscard]] ClockReading reading() const {
        return {remaining_, stage_.increment, stage_.moves > 0 ? stage_.moves - moves_in_stage_ : 0};
    }

    void add_increment() { remaining_ += stage_.increment; }

    /// For a move that came in time, which may be within the margin: the clock stops at zero.
    void charge(Duration elapsed) {
        remaining_ = std::max(remaining_ - elapsed, Duration());
        add_increment();
        count_move();
    }

private:
    void count_move() {
        if (++moves_in_stage_ != stage_.moves) return;
        moves_in_stage_ = 0;
        if (!later_.empty()) {
            stage_ = later_.back();
            later_.pop_back();
        }
        remaining_ += stage_.base;
    }

    ClockStage stage_;
    std::vector<ClockStage> later_;  ///< The next is last.
    Duration remaining_{};
    int moves_in_stage_ = 0;
};

}  // namespace assay::runner
