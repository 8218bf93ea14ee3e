#include "eval/nnue/threat_inputs.hpp"

#include <algorithm>
#include <cstring>

#include "eval/classical/geometry.hpp"

namespace assay::nnue {
namespace {

using Sets = BitboardPair;

Sets swapped(Sets sets) {
    return Sets{sets[1], sets[0]};
}

Sets sideways(Sets sets) {
    return shift_east(sets) | shift_west(sets);
}

Sets knight_leaps(Sets from) {
    const Sets one_file = sideways(from);
    const Sets two_files = shift_east(shift_east(from)) | shift_west(shift_west(from));
    return one_file << 16 | one_file >> 16 | two_files << 8 | two_files >> 8;
}

/// Which way each side faces.
struct Sides {
    Colour mover;
    Sets up = each([](Colour side) { return Bitboard{side == Colour::white} * 8; });
    Sets down = swapped(up);

    [[gnu::always_inline]] Sets each(auto set_of) const { return for_both_sides(mover, set_of); }
    [[nodiscard]] Sets forward(Sets sets) const { return sets << up >> down; }
    [[nodiscard]] Sets behind(Sets sets) const {
        for (const int doublings : {0, 1, 2}) sets |= sets << (down << doublings) >> (up << doublings);
        return sets << down >> up;
    }
    template <int First, int Last>
    [[nodiscard]] Sets ranks() const {
        return each([](Colour side) {
            return side == Colour::white ? classical::relative_ranks(Colour::white, First, Last)
                                         : classical::relative_ranks(Colour::black, First, Last);
        });
    }
};

/// The men, and the squares that they attack.
struct Armies {
    Sets men, pawns, minors, rooks, queens;
    Sets by_pawns, by_knights, by_bishops, by_rooks, by_queens, by_king, by_any, by_two;

    [[nodiscard]] Armies opposed() const {
        return {swapped(men),      swapped(pawns),      swapped(minors),     swapped(rooks),    swapped(queens),
                swapped(by_pawns), swapped(by_knights), swapped(by_bishops), swapped(by_rooks), swapped(by_queens),
                swapped(by_king),  swapped(by_any),     swapped(by_two)};
    }
};

[[gnu::always_inline]] inline Armies armies_of(const Position& position, const Sides& sides, const AttackMaps& maps) {
    using enum PieceType;
    const Sets men = sides.each([&](Colour side) { return position.pieces(side); });
    return {men,
            men & position.pieces(pawn),
            men & (position.pieces(knight) | position.pieces(bishop)),
            men & position.pieces(rook),
            men & position.pieces(queen),
            maps.by_pawns,
            maps.by_knights,
            maps.by_bishops,
            maps.by_rooks,
            maps.by_queens,
            maps.by_king,
            maps.by_any,
            maps.by_two};
}

/// What bears on the other side's king.
struct KingAttack {
    Sets zone, knight_checks, bishop_checks, rook_checks, queen_checks, blockers;
};

[[gnu::always_inline]] inline KingAttack king_attack_of(const Position& position, const Sides& sides,
                                                        const Armies& us) {
    const auto from_their_king = [&](auto set_of) {
        return sides.each([&](Colour side) { return set_of(position.king_square(~side)); });
    };
    const Sets diagonals = from_their_king([&](Square king) { return bishop_attacks(king, position.occupied()); });
    const Sets lines = from_their_king([&](Square king) { return rook_attacks(king, position.occupied()); });
    return {
        .zone = from_their_king([](Square king) { return classical::king_zone[king]; }),
        .knight_checks = from_their_king([](Square king) { return knight_attacks(king); }) & us.by_knights,
        .bishop_checks = diagonals & us.by_bishops,
        .rook_checks = lines & us.by_rooks,
        .queen_checks = (diagonals | lines) & us.by_queens,
        .blockers = sides.each([&](Colour side) { return position.king_blockers(~side); }),
    };
}

/// Not inlined, since counting from memory is quicker than from vector registers.
[[gnu::noinline]] std::array<Sets, threat_kinds> threat_sets(const Position& position, const AttackMaps& attacks) {
    const Sides sides{position.side_to_move()};
    const Armies us = armies_of(position, sides, attacks);
    const Armies them = us.opposed();
    const Bitboard occupied = position.occupied();
    const Sets by_minors = us.by_knights | us.by_bishops;
    const Sets majors = them.rooks | them.queens;
    const Sets undefended = ~them.by_any;
    const Sets hanging = us.by_any & undefended;
    const Sets outnumbered = us.by_two & ~them.by_two & ~them.by_pawns;
    const Sets weak = us.by_any & ~them.by_two & (undefended | them.by_king | them.by_queens);
    const Sets safe = ~us.men & (undefended | (weak & us.by_two));
    const Sets mobility_area = ~us.men & ~them.by_pawns;
    const auto [zone, knight_checks, bishop_checks, rook_checks, queen_checks, blockers] =
        king_attack_of(position, sides, us);
    const Sets pinned = blockers & them.men;
    const Sets pushes = sides.forward(us.pawns) & ~occupied & ~them.by_pawns & (us.by_any | undefended);
    const Sets stopped = sides.behind(them.pawns | sideways(them.pawns));
    const Sets their_half = sides.ranks<4, 7>();
    const Sets passer_stops = sides.forward(us.pawns & ~stopped) & their_half;

    return {
        // Men under attack
        hanging & them.pawns,
        hanging & them.minors,
        hanging & majors,
        us.by_pawns & them.pawns,
        us.by_pawns & them.minors,
        (us.by_pawns | by_minors) & them.rooks,
        (us.by_pawns | by_minors | us.by_rooks) & them.queens,
        by_minors & them.minors,
        (us.by_rooks & them.rooks) | (us.by_queens & them.queens),
        outnumbered & them.pawns,
        outnumbered & them.minors,
        us.by_any & ~them.by_pawns & them.pawns,
        us.by_any & ~them.by_pawns & them.minors,
        us.by_king & ~them.by_pawns & them.men,
        undefended & (them.minors | them.rooks),
        them.queens,
        // Threats in one move, and pins
        sides.forward(sideways(pushes)) & (them.minors | majors),
        knight_leaps(majors) & us.by_knights & safe,
        knight_leaps(majors | (them.minors & undefended)) & knight_checks & safe,
        pinned & them.pawns,
        pinned & ~them.pawns,
        pinned & (us.by_pawns | outnumbered),
        blockers & us.men,
        // Checks, and the king's surroundings
        knight_checks & safe,
        bishop_checks & safe,
        rook_checks & safe,
        queen_checks & safe,
        (knight_checks | bishop_checks | rook_checks) & ~us.men & ~safe,
        zone & weak,
        zone & us.by_any,
        zone & us.by_two,
        zone & by_minors,
        zone & us.by_rooks,
        zone & us.by_queens,
        them.by_king & ~us.by_any & ~them.men,
        // Room to move
        us.by_knights & mobility_area,
        us.by_bishops & mobility_area,
        us.by_rooks & mobility_area,
        us.by_queens & mobility_area,
        us.by_knights & safe,
        us.by_bishops & safe,
        us.by_queens & ~us.men & undefended,
        pushes,
        us.by_any & their_half & ~them.by_pawns,
        outnumbered,
        // Passed pawns
        passer_stops,
        passer_stops & ~occupied & undefended,
        passer_stops & ~occupied & (undefended | us.by_any) & sides.ranks<6, 7>(),
    };
}

}  // namespace

ThreatInputs threat_inputs(const Position& position, const AttackMaps& attacks, int lead) {
    const std::array<Sets, threat_kinds> sets = threat_sets(position, attacks);
    ThreatInputs inputs;
    // The kernels load a pair at once, which is slow after two stores.
    const auto store_pair = [&](int first, int mover, int opponent) {
        const std::uint32_t pair = mover | opponent << 16;
        std::memcpy(&inputs[first], &pair, sizeof pair);
    };
#pragma GCC unroll 64
    for (int kind = 0; kind < threat_kinds; ++kind) store_pair(2 * kind, count(sets[kind][0]), count(sets[kind][1]));
    store_pair(first_lead_input, std::clamp(lead, 0, max_lead), std::clamp(-lead, 0, max_lead));
    return inputs;
}

}  // namespace assay::nnue
