#pragma once

#include "board/position.hpp"

namespace assay {

/// What a man is worth in an exchange; 0 for a king and for PieceType::none.
[[nodiscard]] constexpr int exchange_value(PieceType type) {
    constexpr std::array values{100, 325, 325, 500, 975, 0, 0};
    return values[index_of(type)];
}

/// What the move wins at once, by capture and promotion.
[[nodiscard]] inline int material_gain(const Position& position, Move move) {
    const int promotion =
        move.is_promotion() ? exchange_value(move.promoted_to()) - exchange_value(PieceType::pawn) : 0;
    return exchange_value(position.captured_by(move)) + promotion;
}

/// Static exchange evaluation: whether the move nets at least `threshold` once both sides have captured on its
/// square for as long as it pays. Pins are ignored.
[[nodiscard]] bool see_at_least(const Position& position, Move move, int threshold);

}  // namespace assay
