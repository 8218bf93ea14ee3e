#pragma once

#include "eval/classical/eval_info.hpp"
#include "eval/classical/material.hpp"

namespace assay::classical {

/// Pawns that are not passed but can become so by force.
template <Colour Us, class Tracer>
void add_future_passers(Tally<Us, Tracer>& tally, Bitboard ours, Bitboard theirs) {
    const Bitboard open = ours & ~front_span(~Us, ours | theirs);
    for (const Square pawn : Squares(open & front_span(~Us, shift_sideways(theirs)))) {
        const Bitboard guards = theirs & shift_sideways(file_ahead(Us, pawn));
        const Bitboard helpers = ours & shift_sideways(file_ahead(~Us, pawn) | bit(pawn));
        tally.add(term::candidate_passer(relative_rank(Us, pawn)), count(helpers) >= count(guards));
    }
    const Bitboard held = ours & shift_forward(~Us, theirs) & pawn_attacks(Us, ours) & relative_ranks(Us, 3, 5);
    for (const Square pawn : Squares(held)) {
        const Bitboard path = file_ahead(Us, pawn);
        tally.add(term::hidden_passer(relative_rank(Us, pawn)), !has_several(theirs & (path | shift_sideways(path))));
    }
}

/// The hashed part: everything that depends on the pawns alone. Fills in one side's share of the entry's sets.
template <Colour Us, class Tracer>
Weight pawn_structure(const Position& position, PawnEntry& entry, Tracer tracer) {
    Tally<Us, Tracer> tally(tracer);
    const Bitboard ours = position.pieces(Us, PieceType::pawn);
    const Bitboard theirs = position.pieces(~Us, PieceType::pawn);
    const Bitboard attack_span = fill_forward(Us, pawn_attacks(Us, ours));
    const Bitboard opposed = front_span(~Us, theirs);
    const Bitboard doubled = ours & front_span(~Us, ours);
    const Bitboard isolated = ours & ~fill_forward(~Us, attack_span);
    const Bitboard held_back = (pawn_attacks(~Us, theirs) | theirs) & ~attack_span;
    const Bitboard backward = ours & ~isolated & shift_forward(~Us, held_back);
    const Bitboard passers = ours & ~(doubled | opposed | shift_sideways(opposed));

    for (const Square pawn : Squares(ours)) {
        const int rank = relative_rank(Us, pawn);
        add_placement<PieceType::pawn>(tally, pawn);
        tally.add(term::supported_pawn(rank), contains(pawn_attacks(Us, ours), pawn));
        tally.add(term::phalanx_pawn(rank), contains(shift_sideways(ours), pawn));
        tally.add(term::pawn_lever(rank), contains(pawn_attacks(~Us, theirs) & relative_ranks(Us, 3, 5), pawn));
        tally.add(term::rammed_pawn(rank), contains(shift_forward(~Us, theirs) & relative_ranks(Us, 4, 5), pawn));
    }
    for (const Square pawn : Squares(doubled)) tally.add(term::doubled_pawn(edge_distance(file_of(pawn))));
    for (const Square pawn : Squares(isolated)) {
        tally.add(term::isolated_pawn(!contains(opposed, pawn), edge_distance(file_of(pawn))));
    }
    tally.add(term::backward_pawn(0), count(backward & opposed));
    tally.add(term::backward_pawn(1), count(backward & ~opposed));
    for (const Square pawn : Squares(passers)) {
        tally.add(term::passer(relative_rank(Us, pawn)));
        tally.add(term::passer_file(edge_distance(file_of(pawn))));
    }
    add_future_passers(tally, ours, theirs);

    entry.passers |= passers;
    entry.weak |= isolated | backward;
    entry.attack_span[Us] = attack_span;
    return tally.sum();
}

/// The rule of the square, against a side that has only its king and pawns.
template <Colour Us>
[[nodiscard]] bool is_unstoppable(const EvalInfo& info, Square pawn) {
    const Square goal = relative_square(Us, make_square(file_of(pawn), 7));
    const int head_start = info.position.side_to_move() == Us ? 0 : 1;
    const int moves = std::min(5, 7 - relative_rank(Us, pawn));
    return !(file_ahead(Us, pawn) & info.position.occupied()) && moves < king_steps[info.king[~Us]][goal] - head_start;
}

/// The part that depends on the other men: how freely each passer can run.
template <Colour Us, class Tracer>
Weight passers(const EvalInfo& info, Tracer tracer) {
    Tally<Us, Tracer> tally(tracer);
    const Position& position = info.position;
    const Bitboard ours = info.pawns.passers & position.pieces(Us);
    const Bitboard contested = info.attacks[~Us].any | position.pieces(~Us);
    bool unstoppable = false;

    for (const Square pawn : Squares(ours)) {
        const int rank = relative_rank(Us, pawn);
        const Square stop = pawn + forward_step(Us);
        const int row = std::max(rank - 2, 0);
        tally.add(term::passer_own_king(row, king_steps[info.king[Us]][stop]));
        tally.add(term::passer_enemy_king(row, king_steps[info.king[~Us]][stop]));
        if (!position.non_pawn_material(~Us)) unstoppable |= is_unstoppable<Us>(info, pawn);
        if (rank < 3) continue;

        const Bitboard men_behind = file_ahead(~Us, pawn) & position.occupied();
        const Bitboard behind = men_behind ? bit(rearmost(~Us, men_behind)) : 0;
        const bool pushed = behind & position.pieces(Us, PieceType::rook);
        const bool chased = behind & position.pieces(~Us, PieceType::rook);
        tally.add(term::passer_rook_behind(0), pushed);
        tally.add(term::passer_rook_behind(1), chased);

        const Bitboard unsafe = file_ahead(Us, pawn) & (chased ? all_squares : contested);
        const int freedom = contains(position.occupied(), stop) ? 0 : 1 + !contains(unsafe, stop) + !unsafe;
        tally.add(term::passer_advance(freedom, rank));
        tally.add(term::passer_escorted(rank), pushed || contains(info.attacks[Us].any, stop));
    }
    tally.add(term::passer_unstoppable(), unstoppable);
    return tally.sum();
}

}  // namespace assay::classical
