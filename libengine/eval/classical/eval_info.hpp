#pragma once

#include "board/position.hpp"
#include "eval/classical/geometry.hpp"
#include "eval/classical/pawn_table.hpp"

namespace assay::classical {

/// The squares that one side attacks. Bishops and rooks see through the other members of a battery.
struct Attacks {
    ByPieceType<Bitboard> by;
    Bitboard any;
    Bitboard twice;

    void add(PieceType type, Bitboard squares) {
        by[type] |= squares;
        twice |= any & squares;
        any |= squares;
    }
};

/// What the families of terms share. The pieces family completes it, so it runs before those that read attacks.
struct EvalInfo {
    EvalInfo(const Position& evaluated, const PawnEntry& pawn_entry) : position(evaluated), pawns(pawn_entry) {
        begin_side<Colour::white>();
        begin_side<Colour::black>();
    }

    const Position& position;
    const PawnEntry& pawns;
    ByColour<Square> king;
    ByColour<Bitboard> king_blockers;
    ByColour<Bitboard> safe_squares;  ///< Where a side's mobility counts.
    ByColour<Attacks> attacks;
    ByColour<Weight> danger;  ///< The danger terms that a side has earned against the other's king.

private:
    template <Colour Us>
    void begin_side() {
        const Bitboard own_pawns = position.pieces(Us, PieceType::pawn);
        const Bitboard ahead = shift_forward(Us, own_pawns);
        king[Us] = position.king_square(Us);
        king_blockers[Us] = position.king_blockers(Us);

        attacks[Us] = {};
        attacks[Us].add(PieceType::pawn, shift_east(ahead));
        attacks[Us].add(PieceType::pawn, shift_west(ahead));
        attacks[Us].add(PieceType::king, king_attacks(king[Us]));

        const Bitboard settled = own_pawns & (shift_forward(~Us, position.occupied()) | relative_rank_mask(Us, 1));
        safe_squares[Us] = ~(settled | bit(king[Us]) | pawn_attacks(~Us, position.pieces(~Us, PieceType::pawn)));
        danger[Us] = pawns.shelter_danger[~Us];
    }
};

using Survey [[deprecated("use EvalInfo")]] = EvalInfo;

}  // namespace assay::classical
