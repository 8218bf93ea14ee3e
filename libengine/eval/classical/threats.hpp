#pragma once

#include "eval/classical/eval_info.hpp"
#include "eval/classical/tally.hpp"

namespace assay::classical {

/// The squares that a side holds firmly: with a pawn, or with two men against one.
[[nodiscard]] inline Bitboard strongly_protected(const Attacks& holder, const Attacks& other) {
    return holder.by[PieceType::pawn] | (holder.twice & ~other.twice);
}

[[deprecated("use strongly_protected")]] [[nodiscard]] inline Bitboard strongholds(const Attacks& holder,
                                                                                   const Attacks& other) {
    return strongly_protected(holder, other);
}

template <Colour Us, class Tracer>
void add_attacked_men(Tally<Us, Tracer>& tally, const EvalInfo& info) {
    using enum PieceType;
    const Position& position = info.position;
    const Attacks& ours = info.attacks[Us];
    const Attacks& theirs = info.attacks[~Us];
    const bool to_move = position.side_to_move() == Us;
    const Bitboard non_pawns = position.non_pawn_material(~Us);
    const Bitboard pawns = position.pieces(~Us, pawn);
    const Bitboard loose = (non_pawns | pawns) & ~strongly_protected(theirs, ours);

    const int threat_weights = to_move ? term::threat_to_move() : term::threat();
    for (const PieceType attacker : {knight, bishop, rook, queen, king}) {
        tally.add(threat_weights + index_of(attacker) * term::threat.columns, count(ours.by[attacker] & loose & pawns));
    }
    for (const Square square : Squares(non_pawns & ours.any)) {
        const int column = threat_weights + index_of(type_of(position.piece_on(square)));
        for (const PieceType attacker : all_piece_types) {
            const Bitboard victims = attacker <= rook ? non_pawns : loose;
            tally.add(column + index_of(attacker) * term::threat.columns,
                      contains(ours.by[attacker] & victims, square));
        }
    }

    const Bitboard hanging = ours.any & ~theirs.any;
    tally.add(term::hanging_piece(to_move), count(hanging & non_pawns));
    tally.add(term::weak_pawn_attack(0), count(ours.any & pawns & info.pawns.weak));
    tally.add(term::weak_pawn_attack(1), count(hanging & pawns));
}

/// Attacks that are one safe move away.
template <Colour Us, class Tracer>
void add_coming_attacks(Tally<Us, Tracer>& tally, const EvalInfo& info) {
    using enum PieceType;
    const Position& position = info.position;
    const Attacks& ours = info.attacks[Us];
    const Attacks& theirs = info.attacks[~Us];
    const Bitboard empty = ~position.occupied();

    Bitboard pushes = shift_forward(Us, position.pieces(Us, pawn)) & empty;
    pushes |= shift_forward(Us, pushes & relative_rank_mask(Us, 2)) & empty;
    pushes &= ~theirs.by[pawn] & (ours.any | ~theirs.any);
    tally.add(term::pawn_push_threat(), count(pawn_attacks(Us, pushes) & position.non_pawn_material(~Us)));

    const Bitboard safe = ~(position.pieces(Us) | strongly_protected(theirs, ours));
    for (const Square target : Squares(position.pieces(~Us, queen))) {
        const Bitboard backed = safe & ours.twice & theirs.by[queen];
        tally.add(term::queen_harassed(0), count(knight_attacks(target) & ours.by[knight] & safe));
        tally.add(term::queen_harassed(1), count(bishop_rays(target) & ours.by[bishop] & backed));
        tally.add(term::queen_harassed(2), count(rook_rays(target) & ours.by[rook] & backed));
    }
}

template <Colour Us, class Tracer>
void add_space(Tally<Us, Tracer>& tally, const EvalInfo& info) {
    const Attacks& ours = info.attacks[Us];
    const Attacks& theirs = info.attacks[~Us];
    tally.add(term::restriction(), count(ours.any & theirs.any & ~strongly_protected(theirs, ours)));

    const Bitboard pawns = info.position.pieces(Us, PieceType::pawn);
    const Bitboard room = centre_files & relative_ranks(Us, 1, 3) & ~pawns & ~theirs.by[PieceType::pawn];
    const int piece_count = count(info.position.non_pawn_material(Us));
    tally.add(term::space(0), count(room) * piece_count / 4);
    tally.add(term::space(1), count(room & front_span(~Us, pawns)) * piece_count / 4);
}

template <Colour Us, class Tracer>
Weight threats(const EvalInfo& info, Tracer tracer) {
    Tally<Us, Tracer> tally(tracer);
    const Position& position = info.position;
    tally.add(term::tempo(), position.side_to_move() == Us);
    add_attacked_men(tally, info);
    add_coming_attacks(tally, info);
    add_space(tally, info);
    for (const Square pinned : Squares(info.king_blockers[~Us] & position.pieces(~Us))) {
        tally.add(term::pin(index_of(type_of(position.piece_on(pinned)))));
    }
    tally.add(term::discovered_check(), count(info.king_blockers[~Us] & position.non_pawn_material(Us)));
    return tally.sum();
}

}  // namespace assay::classical
