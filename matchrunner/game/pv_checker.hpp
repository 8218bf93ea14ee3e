#pragma once

#include <bitset>

#include "board/game.hpp"
#include "players/engine_line.hpp"

namespace assay::runner {

/// Finds the flaws in the PVs of one game's searches.
class PvChecker {
public:
    /// The game is at the end of its opening, and must outlive the checker.
    explicit PvChecker(const Game& game) : game_(game), opening_plies_(game.moves().size()) {}

    /// For a search of the game's position.
    void begin(Protocol protocol);
    void hear(const said::Info& info, std::string_view line);
    /// Before that move is played.
    void end(Move best);

    [[nodiscard]] std::vector<PvFlaw> flaws() && { return std::move(flaws_); }

private:
    struct Step {
        Position position;  ///< After the move.
        Move move;
        std::size_t end = 0;  ///< Of the move in `pv_`.
    };

    /// Whether all of it is sound.
    bool follow(std::string_view pv, std::string_view line);
    void check_mate(int moves, std::string_view line);
    [[nodiscard]] const Position& tip() const { return steps_.empty() ? game_.position() : steps_.back().position; }
    [[nodiscard]] bool is_tip_third_occurrence() const;
    void note(PvFlaw::Kind kind, std::string_view move, std::string_view line);

    const Game& game_;
    std::size_t opening_plies_;
    std::vector<PvFlaw> flaws_;

    // Of this search.
    bool is_uci_ = true;
    std::bitset<16> noted_;
    std::string pv_;           ///< The last one followed. The next mostly begins like it, and that part is known.
    std::vector<Step> steps_;  ///< Its sound moves.
    std::string main_line_;    ///< The last line with a first PV, unless that was a bound.
    Move main_move_ = Move::none();
    std::string main_pv_;  ///< Under xboard alone.
};

}  // namespace assay::runner
