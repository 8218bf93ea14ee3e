#pragma once

#include "board/position.hpp"

namespace assay {

/// A set of squares for the side to move and one for its opponent, so that each operation serves both.
using BitboardPair [[gnu::vector_size(2 * sizeof(Bitboard))]] = Bitboard;

[[nodiscard]] inline BitboardPair shift_east(BitboardPair sets) {
    return (sets & ~file_mask(7)) << 1;
}

[[nodiscard]] inline BitboardPair shift_west(BitboardPair sets) {
    return (sets & ~file_mask(0)) >> 1;
}

[[nodiscard, gnu::always_inline]] inline BitboardPair for_both_sides(Colour mover, auto set_of) {
    return BitboardPair{set_of(mover), set_of(~mover)};
}

/// The squares that each side attacks. The evaluation and the search both need them, so a node finds them once.
struct AttackMaps {
    static constexpr int mover = 0;
    static constexpr int opponent = 1;

    AttackMaps() = default;
    explicit AttackMaps(const Position& position) { find(position); }

    void find(const Position& position);

    BitboardPair by_pawns, by_knights, by_bishops, by_rooks, by_queens, by_king;
    /// By at least one man, and by at least two.
    BitboardPair by_any, by_two;
};

}  // namespace assay
