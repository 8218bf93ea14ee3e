#pragma once

#include "eval/classical/survey.hpp"
#include "eval/classical/tally.hpp"

namespace assay::classical {

/// The squares that a side holds firmly: with a pawn, or with two men against one.
[[nodiscard]] inline Bitboard strongholds(const Attacks& holder, const Attacks& other) {
    return holder.by[PieceType::pawn] | (holder.twice & ~other.twice);
}

template <Colour Us, class Tracer>
void add_attacked_men(Tally<Us, Tracer>& tally, const Survey& survey) {
    using enum PieceType;
    const Position& position = survey.position;
    const Attacks& ours = survey.attacks[Us];
    const Attacks& theirs = survey.attacks[~Us];
    const bool to_move = position.side_to_move() == Us;
    const Bitboard officers = position.officers(~Us);
    const Bitboard pawns = position.pieces(~Us, pawn);
    const Bitboard loose = (officers | pawns) & ~strongholds(theirs, ours);

    const int table = to_move ? term::threat_to_move() : term::threat();
    for (const PieceType attacker : {knight, bishop, rook, queen, king}) {
        tally.add(table + index_of(attacker) * term::threat.columns, count(ours.by[attacker] & loose & pawns));
    }
    for (const Square square : Squares(officers & ours.any)) {
        const int column = table + index_of(type_of(position.piece_on(square)));
        for (const PieceType attacker : all_piece_types) {
            const Bitboard victims = attacker <= rook ? officers : loose;
            tally.add(column + index_of(attacker) * term::threat.columns,
                      contains(ours.by[attacker] & victims, square));
        }
    }

    const Bitboard hanging = ours.any & ~theirs.any;
    tally.add(term::hanging_piece(to_move), count(hanging & officers));
    tally.add(term::weak_pawn_attack(0), count(ours.any & pawns & survey.pawns.weak));
    tally.add(term::weak_pawn_attack(1), count(hanging & pawns));
}

/// Attacks that are one safe move away.
template <Colour Us, class Tracer>
void add_coming_attacks(Tally<Us, Tracer>& tally, const Survey& survey) {
    using enum PieceType;
    const Position& position = survey.position;
    const Attacks& ours = survey.attacks[Us];
    const Attacks& theirs = survey.attacks[~Us];
    const Bitboard empty = ~position.occupied();

    Bitboard pushes = shift_forward(Us, position.pieces(Us, pawn)) & empty;
    pushes |= shift_forward(Us, pushes & relative_rank_mask(Us, 2)) & empty;
    pushes &= ~theirs.by[pawn] & (ours.any | ~theirs.any);
    tally.add(term::pawn_push_threat(), count(pawn_attacks(Us, pushes) & position.officers(~Us)));

    const Bitboard safe = ~(position.pieces(Us) | strongholds(theirs, ours));
    for (const Square target : Squares(position.pieces(~Us, queen))) {
        const Bitboard backed = safe & ours.twice & theirs.by[queen];
        tally.add(term::queen_harassed(0), count(knight_attacks(target) & ours.by[knight] & safe));
        tally.add(term::queen_harassed(1), count(bishop_rays(target) & ours.by[bishop] & backed));
        tally.add(term::queen_harassed(2), count(rook_rays(target) & ours.by[rook] & backed));
    }
}

template <Colour Us, class Tracer>
void add_space(Tally<Us, Tracer>& tally, const Survey& survey) {
    const Attacks& ours = survey.attacks[Us];
    const Attacks& theirs = survey.attacks[~Us];
    tally.add(term::restriction(), count(ours.any & theirs.any & ~strongholds(theirs, ours)));

    const Bitboard pawns = survey.position.pieces(Us, PieceType::pawn);
    const Bitboard room = centre_files & relative_ranks(Us, 1, 3) & ~pawns & ~theirs.by[PieceType::pawn];
    const int officers = count(survey.position.officers(Us));
    tally.add(term::space(0), count(room) * officers / 4);
    tally.add(term::space(1), count(room & front_span(~Us, pawns)) * officers / 4);
}

template <Colour Us, class Tracer>
Weight threats(const Survey& survey, Tracer tracer) {
    Tally<Us, Tracer> tally(tracer);
    const Position& position = survey.position;
    tally.add(term::tempo(), position.side_to_move() == Us);
    add_attacked_men(tally, survey);
    add_coming_attacks(tally, survey);
    add_space(tally, survey);
    for (const Square pinned : Squares(survey.king_blockers[~Us] & position.pieces(~Us))) {
        tally.add(term::pin(index_of(type_of(position.piece_on(pinned)))));
    }
    tally.add(term::discovered_check(), count(survey.king_blockers[~Us] & position.officers(Us)));
    return tally.sum();
}

}  // namespace assay::classical
