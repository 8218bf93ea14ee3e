#pragma once

#include <optional>
#include <string>
#include <vector>

#include "notation/epd.hpp"
#include "players/player.hpp"

namespace assay::runner {

/// A position of a test suite, and what counts as solving it.
struct Problem {
    std::string id;  ///< Empty if it has none.
    Position position;
    std::vector<Move> best;      ///< `bm`: the move must be one of these, if there are any.
    std::vector<Move> avoided;   ///< `am`
    std::optional<int> mate_in;  ///< `dm`: the score must be a mate in no more moves.

    [[nodiscard]] bool is_solved_by(Move move, const std::optional<EngineScore>& score) const;
    /// As in EPD: "bm Qg6; dm 3".
    [[nodiscard]] std::string goal() const;
};

/// Throws std::invalid_argument if it sets no task, or one that cannot be done.
[[nodiscard]] Problem problem_from(const Epd& written);

/// One engine's search of one problem.
struct Attempt {
    MoveRecord search;  ///< With no move after a fault or a resignation.
    /// From when on its PV was right. Empty if it was not solved.
    std::optional<Duration> solved_after;
    /// It announced a mate shorter than the problem's.
    bool undercuts_mate = false;
    std::string fault;  ///< Empty if there was none.
};

/// Searches as in a new game. `go_mate` asks for the problem's mate, where it has one. Throws as a Player does.
[[nodiscard]] Attempt attempt(Player& player, const Problem& problem, const Limits& limits, Duration move_timeout,
                              bool go_mate);

}  // namespace assay::runner
