#pragma once

#include <optional>
#include <span>
#include <vector>

#include "board/position.hpp"

namespace assay {

/// How the rules end a game. After checkmate the side to move has lost; the rest are draws.
enum class GameEnd : std::uint8_t { checkmate, stalemate, dead_material, repetition, fifty_moves };

inline constexpr int fifty_move_plies = 100;

/// Bare kings, one knight, or only bishops of one colour.
[[nodiscard]] inline bool is_dead_material(const Position& position) {
    if (position.pieces(PieceType::pawn) | position.straight_sliders()) return false;
    const Bitboard bishops = position.pieces(PieceType::bishop);
    if (position.pieces(PieceType::knight)) return !has_several(position.pieces(PieceType::knight) | bishops);
    return !(bishops & dark_squares) || !(bishops & ~dark_squares);
}

/// A start position and the moves played from it.
class Game {
public:
    Game() : Game(Position()) {}
    explicit Game(const Position& start) : positions_{start} {}

    [[nodiscard]] const Position& start() const { return positions_.front(); }
    [[nodiscard]] const Position& position() const { return positions_.back(); }
    /// From the start to the current position: one more than there are moves.
    [[nodiscard]] std::span<const Position> positions() const { return positions_; }
    [[nodiscard]] std::span<const Move> moves() const { return moves_; }

    /// The move must be legal.
    void play(Move move);
    /// Unmakes the last move; there must be one.
    void undo();

    /// How often the current position has stood on the board, this time included.
    [[nodiscard]] int occurrences() const;
    /// Nothing while the game goes on. Mate comes before any draw.
    [[nodiscard]] std::optional<GameEnd> end() const;

private:
    std::vector<Position> positions_;
    std::vector<Move> moves_;
};

}  // namespace assay
