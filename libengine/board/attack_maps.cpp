#include "board/attack_maps.hpp"

namespace assay {

void AttackMaps::find(const Position& position) {
    using enum PieceType;
    const std::array sides{position.side_to_move(), ~position.side_to_move()};
    const BitboardPair before_pawns =
        for_both_sides(sides[mover], [&](Colour side) { return shift_forward(side, position.pieces(side, pawn)); });
    const BitboardPair to_the_east = shift_east(before_pawns);
    const BitboardPair to_the_west = shift_west(before_pawns);
    const BitboardPair king_rings =
        for_both_sides(sides[mover], [&](Colour side) { return king_attacks(position.king_square(side)); });
    BitboardPair any = to_the_east | to_the_west;
    BitboardPair two = (to_the_east & to_the_west) | (any & king_rings);
    by_pawns = any;
    by_king = king_rings;
    any |= king_rings;

    const auto add = [&](PieceType type) __attribute__((always_inline)) {
        std::array<Bitboard, 2> once{};
        std::array<Bitboard, 2> twice{};
#pragma GCC unroll 2
        for (const int lane : {mover, opponent}) {
            for (const Square from : Squares(position.pieces(sides[lane], type))) {
                const Bitboard attacks = piece_attacks(type, from, position.occupied());
                twice[lane] |= once[lane] & attacks;
                once[lane] |= attacks;
            }
        }
        const BitboardPair by_kind{once[mover], once[opponent]};
        two |= BitboardPair{twice[mover], twice[opponent]} | (any & by_kind);
        any |= by_kind;
        return by_kind;
    };
    by_knights = add(knight);
    by_bishops = add(bishop);
    by_rooks = add(rook);
    by_queens = add(queen);
    by_any = any;
    by_two = two;
}

}  // namespace assay
