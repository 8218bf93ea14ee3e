#pragma once

#include "api/engine.hpp"
#include "notation/words.hpp"

namespace assay::xboard {

/// A number of seconds, with or without a fraction; below zero counts as zero. Throws std::invalid_argument.
[[nodiscard]] std::chrono::microseconds parse_seconds(std::string_view text);

/// What `level`, `st`, `sd`, `sn` and `time` have said. Each setter throws at bad arguments.
class TimeControl {
public:
    /// `ply` is how far the game has come: the moves of a period count from there.
    void set_level(Words words, std::size_t ply);
    void set_move_time(std::string_view seconds);
    void set_depth(std::string_view plies);
    void set_nodes(std::string_view nodes);
    void set_remaining(std::string_view centiseconds);

    /// Resets the clock, and removes the limits on depth and nodes.
    void new_game();
    void new_position() { first_ply_ = 0; }

    /// A move that outlasts `st` loses the game, so `overhead` is kept back from it, up to half. The search
    /// does that for a clock.
    [[nodiscard]] SearchLimits limits(std::size_t ply, Milliseconds overhead = {}) const;
    /// Runs the clock for the move made at `ply`, for GUIs that send no `time` and for pondering.
    void charge(Milliseconds spent, std::size_t ply);

private:
    [[nodiscard]] int moves_to_go(std::size_t ply) const;

    std::optional<int> depth_;
    std::optional<std::uint64_t> nodes_;
    std::optional<std::chrono::microseconds> move_time_;
    std::optional<Milliseconds> base_;
    std::optional<Milliseconds> remaining_;
    Milliseconds increment_{};
    int period_moves_ = 0;
    std::size_t first_ply_ = 0;
};

}  // namespace assay::xboard
