#pragma once

#include "eval/classical/eval_info.hpp"
#include "eval/classical/material.hpp"

namespace assay::classical {

/// With no pawn left, the only way to win is to corner the king.
template <Colour Us, class Tracer>
Weight mop_up(const EvalInfo& info, Tracer tracer) {
    Tally<Us, Tracer> tally(tracer);
    const Position& position = info.position;
    if (!position.pieces(PieceType::pawn) && Army(position, Us).points() > Army(position, ~Us).points()) {
        tally.add(term::mop_up(0), centre_distance(info.king[~Us]) - 3);
        tally.add(term::mop_up(1), king_steps[info.king[Us]][info.king[~Us]] - 4);
    }
    return tally.sum();
}

template <Colour Us, class Tracer>
void add_few_pawns(Tally<Us, Tracer>& scale, const Army& ours, const Army& theirs) {
    scale.add(term::scale_pawns(ours.pawns));
    const int lead = ours.points() - theirs.points();
    if (ours.pawns == 0) {
        if (ours.points() <= 3 || (ours.points() == 6 && ours.knights == 2)) {
            scale.add(term::scale_no_pawns(0));
        } else if (lead <= 3) {
            scale.add(term::scale_no_pawns(theirs.points() <= 3 ? 1 : 2));
        }
    } else if (ours.pawns == 1 && theirs.minors() > 0 && lead <= 0) {
        scale.add(term::scale_last_pawn());
    }
}

template <Colour Us, class Tracer>
void add_rook_ending(Tally<Us, Tracer>& scale, const EvalInfo& info, bool one_flank) {
    const Bitboard ours = info.position.pieces(Us, PieceType::pawn);
    const Bitboard theirs = info.position.pieces(~Us, PieceType::pawn);
    if (!ours || count(ours) > count(theirs) + 1) return;
    scale.add(term::scale_rook_ending(0));
    if (theirs) {
        scale.add(term::scale_rook_ending(2), one_flank && !(ours & info.pawns.passers));
    } else {
        const Bitboard path = front_span(Us, ours);
        scale.add(term::scale_rook_ending(1), contains(path | shift_sideways(path), info.king[~Us]));
    }
}

/// The sum of the scale terms, which say how well a lead of ours would convert.
template <Colour Us, class Tracer>
Weight winning_chances(const EvalInfo& info, Tracer tracer) {
    Tally<Us, Tracer> scale(tracer);
    const Position& position = info.position;
    const Army ours(position, Us);
    const Army theirs(position, ~Us);
    const Bitboard pawns = position.pieces(PieceType::pawn);
    const bool one_flank = pawns && (!(pawns & queenside) || !(pawns & ~queenside));

    if (ours.pawns < term::scale_pawns.size()) add_few_pawns(scale, ours, theirs);
    scale.add(term::scale_one_flank(), one_flank);
    scale.add(term::scale_pawn_ending(), ours.points() + theirs.points() == 0);
    if (ours.bishops == 1 && theirs.bishops == 1 && on_both_colours(position.pieces(PieceType::bishop))) {
        scale.add(term::scale_opposite_bishops(ours.points() + theirs.points() > 6));
        scale.add(term::scale_opposite_passers(), count(info.pawns.passers & position.pieces(Us)));
    }
    if (ours.points() == 5 && theirs.points() == 5) add_rook_ending(scale, info, one_flank);
    return scale.sum();
}

}  // namespace assay::classical
