#pragma once

#include "board/attack_maps.hpp"

namespace assay {

/// What the side that has just moved attacks, and what the side to move covers.
struct Threats {
    Threats() = default;
    explicit Threats(const AttackMaps& attacks) { find(attacks); }

    void find(const AttackMaps& attacks) {
        using enum PieceType;
        constexpr int them = AttackMaps::opponent;
        all = attacks.by_any[them];
        twice = attacks.by_two[them];
        by_knights = attacks.by_knights[them];
        by_diagonals = attacks.by_bishops[them] | attacks.by_queens[them];
        by_lines = attacks.by_rooks[them] | attacks.by_queens[them];
        by_lesser[knight] = by_lesser[bishop] = attacks.by_pawns[them];
        by_lesser[rook] = by_lesser[knight] | by_knights | attacks.by_bishops[them];
        by_lesser[queen] = by_lesser[rook] | attacks.by_rooks[them];
        covered = attacks.by_any[AttackMaps::mover];
        covered_twice = attacks.by_two[AttackMaps::mover];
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
    Bitboard twice = 0;
    Bitboard by_knights = 0;
    /// By bishops and queens, and by rooks and queens.
    Bitboard by_diagonals = 0;
    Bitboard by_lines = 0;
    /// For each kind of piece, the squares that a cheaper one attacks.
    ByPieceType<Bitboard> by_lesser{};
    Bitboard covered = 0;
    Bitboard covered_twice = 0;
};

}  // namespace assay
