#pragma once

#include "board/position.hpp"

namespace assay {

/// What the side that has just moved attacks.
struct Threats {
    Threats() = default;
    explicit Threats(const Position& position) {
        using enum PieceType;
        const Colour them = ~position.side_to_move();
        const auto attacks_of = [&](PieceType type) {
            Bitboard attacks = 0;
            for (const Square from : Squares(position.pieces(them, type))) {
                attacks |= piece_attacks(type, from, position.occupied());
            }
            return attacks;
        };
        by_lesser[knight] = by_lesser[bishop] = pawn_attacks(them, position.pieces(them, pawn));
        by_lesser[rook] = by_lesser[knight] | attacks_of(knight) | attacks_of(bishop);
        by_lesser[queen] = by_lesser[rook] | attacks_of(rook);
        all = by_lesser[queen] | attacks_of(queen) | king_attacks(position.king_square(them));
    }

    /// The pieces of the side to move that a cheaper one attacks.
    [[nodiscard]] Bitboard victims(const Position& position) const {
        Bitboard attacked = 0;
        for (const PieceType type : {PieceType::knight, PieceType::bishop, PieceType::rook, PieceType::queen}) {
            attacked |= by_lesser[type] & position.pieces(type);
        }
        return attacked & position.pieces(position.side_to_move());
    }

    Bitboard all = 0;
    /// For each kind of piece, the squares that a cheaper one attacks.
    ByPieceType<Bitboard> by_lesser{};
};

/// For each kind of piece of the side to move, the squares from which it would attack a dearer one. Only a pawn
/// may be attacked there itself.
[[nodiscard]] inline ByPieceType<Bitboard> threatening_squares(const Position& position, const Threats& threats) {
    using enum PieceType;
    const Colour them = ~position.side_to_move();
    ByPieceType<Bitboard> squares{};
    squares[pawn] = pawn_attacks(them, position.non_pawn_material(them));
    for (const Square target : Squares(position.pieces(them) & position.straight_sliders())) {
        squares[knight] |= knight_attacks(target);
        squares[bishop] |= bishop_attacks(target, position.occupied());
    }
    for (const Square target : Squares(position.pieces(them, queen))) {
        squares[rook] |= rook_attacks(target, position.occupied());
    }
    for (const PieceType type : {knight, bishop, rook}) squares[type] &= ~threats.all;
    return squares;
}

}  // namespace assay
