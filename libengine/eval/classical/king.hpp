#pragma once

#include "eval/classical/eval_info.hpp"
#include "eval/classical/formula.hpp"
#include "eval/classical/tally.hpp"

namespace assay::classical {

/// Works out the terms that depend on the pawns and our king alone, and keeps them in the entry.
template <Colour Us, class Tracer>
void assess_shelter(const Position& position, PawnEntry& entry, Tracer tracer) {
    Tally<Us, Tracer> tally(tracer);
    Tally<~Us, Tracer> danger(tracer);
    const Square king = position.king_square(Us);
    const Bitboard ours = position.pieces(Us, PieceType::pawn);
    const Bitboard theirs = position.pieces(~Us, PieceType::pawn);
    const Bitboard not_behind = fill_forward(Us, rank_mask(rank_of(king)));
    const auto nearest_rank = [](Bitboard pawns) { return pawns ? relative_rank(Us, rearmost(Us, pawns)) : 0; };

    const int mirror = file_of(king) < 4 ? 7 : 0;
    const int middle = std::min(file_of(king) ^ mirror, 6);
    for (int file = middle - 1; file <= middle + 1; ++file) {
        const Bitboard lane = file_mask(file ^ mirror) & not_behind;
        const int shield = nearest_rank(ours & lane);
        const int ram = nearest_rank(theirs & lane);
        const bool stopped = shield != 0 && ram == shield + 1;
        tally.add(term::shelter(file - 3, shield));
        tally.add(stopped ? term::blocked_storm(ram) : term::storm(file - 3, ram));
        danger.add(term::danger_shelter(shield));
    }

    tally.add(term::pawnless_flank(), !((ours | theirs) & king_flank[king]));
    int nearest = ours ? 7 : 1;
    for (const Square pawn : Squares(ours)) nearest = std::min<int>(nearest, king_steps[king][pawn]);
    tally.add(term::king_pawn_distance(), nearest - 1);

    entry.shelter[Us] = tally.sum();
    entry.shelter_danger[Us] = danger.sum();
    entry.sheltered_king[Us] = king;
}

template <Colour Us, class Tracer>
void add_checks(Tally<Us, Tracer>& danger, const EvalInfo& info, Bitboard weak) {
    using enum PieceType;
    const Position& position = info.position;
    const Attacks& ours = info.attacks[Us];
    const Square target = info.king[~Us];
    const Bitboard safe = ~info.attacks[~Us].any | (weak & ours.twice);
    const Bitboard reachable = ~position.pieces(Us);
    const Bitboard diagonal = bishop_attacks(target, position.occupied()) & reachable;
    const Bitboard straight = rook_attacks(target, position.occupied()) & reachable;

    const auto add_safe = [&](int piece_index, Bitboard checks) {
        danger.add(term::danger_safe_check(piece_index), checks != 0);
        danger.add(term::danger_more_checks(piece_index), has_several(checks));
    };
    const Bitboard knight_checks = knight_attacks(target) & reachable & ours.by[knight];
    const Bitboard bishop_checks = diagonal & ours.by[bishop];
    const Bitboard rook_checks = straight & ours.by[rook];
    add_safe(0, knight_checks & safe);
    add_safe(1, bishop_checks & safe);
    add_safe(2, rook_checks & safe);
    add_safe(3, (diagonal | straight) & ours.by[queen] & safe & ~info.attacks[~Us].by[queen]);
    danger.add(term::danger_unsafe_check(), count((knight_checks | bishop_checks | rook_checks) & ~safe));
}

/// The sum of the danger terms that we have earned against their king.
template <Colour Us, class Tracer>
Weight king_danger(const EvalInfo& info, Tracer tracer) {
    using enum PieceType;
    Tally<Us, Tracer> danger(tracer, info.danger[Us]);
    const bool has_queen = info.position.pieces(Us, queen);
    if (!has_queen && count(info.position.non_pawn_material(Us)) < 3) {
        // This weight is so low that the terms left out could not lift the sum above zero.
        danger.add(term::danger_base(0));
        return danger.sum();
    }
    const Attacks& ours = info.attacks[Us];
    const Attacks& theirs = info.attacks[~Us];
    const Bitboard zone = king_zone[info.king[~Us]];
    const Bitboard weak = ours.any & ~theirs.twice & (~theirs.any | theirs.by[king] | theirs.by[queen]);
    danger.add(term::danger_base(has_queen ? 2 : 1));
    danger.add(term::danger_weak_square(), count(zone & weak));
    danger.add(term::danger_minor_defender(), count(zone & (theirs.by[knight] | theirs.by[bishop])));
    add_checks(danger, info, weak);

    const Bitboard flank = king_flank[info.king[~Us]] & relative_ranks(~Us, 0, 4);
    danger.add(term::danger_flank(0), count(flank & ours.any));
    danger.add(term::danger_flank(1), count(flank & ours.twice));
    danger.add(term::danger_flank(2), count(flank & theirs.any));
    return danger.sum();
}

/// Our shelter, and our attack on their king.
template <Colour Us, class Tracer>
Weight king_safety(const EvalInfo& info, Tracer tracer) {
    Tally<Us, Tracer> tally(tracer, info.pawns.shelter[Us]);
    const Bitboard rights = info.position.castling_rooks() & info.position.pieces(Us);
    tally.add(term::castling_rights(has_several(rights)), rights != 0);
    return tally.sum() + attack_worth(king_danger<Us>(info, tracer));
}

}  // namespace assay::classical
