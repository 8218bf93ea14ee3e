#include "eval/nnue/threat_inputs.hpp"

#include <cstring>

#include "eval/classical/geometry.hpp"

namespace assay::nnue {
namespace {

/// One side's men, and the squares that they attack.
struct Army {
    Bitboard men, pawns, minors, rooks, queens;
    Bitboard by_pawns, by_knights = 0, by_bishops = 0, by_rooks = 0, by_queens = 0, by_king;
    Bitboard by_any, by_two;

    [[gnu::always_inline]] Army(const Position& position, Colour side)
        : men(position.pieces(side)),
          pawns(position.pieces(side, PieceType::pawn)),
          minors(position.pieces(side, PieceType::knight) | position.pieces(side, PieceType::bishop)),
          rooks(position.pieces(side, PieceType::rook)),
          queens(position.pieces(side, PieceType::queen)),
          by_pawns(pawn_attacks(side, pawns)),
          by_king(king_attacks(position.king_square(side))),
          by_any(by_pawns | by_king),
          by_two(shift_forward(side, shift_east(pawns) & shift_west(pawns)) | (by_pawns & by_king)) {
        const auto add = [&](Bitboard& by_kind, Bitboard attacks) {
            by_kind |= attacks;
            by_two |= by_any & attacks;
            by_any |= attacks;
        };
        const Bitboard occupied = position.occupied();
        for (const Square from : Squares(position.pieces(side, PieceType::knight))) {
            add(by_knights, knight_attacks(from));
        }
        for (const Square from : Squares(position.pieces(side, PieceType::bishop))) {
            add(by_bishops, bishop_attacks(from, occupied));
        }
        for (const Square from : Squares(rooks)) add(by_rooks, rook_attacks(from, occupied));
        for (const Square from : Squares(queens)) add(by_queens, queen_attacks(from, occupied));
    }
};

constexpr Bitboard knight_leaps(Bitboard from) {
    const Bitboard one_file = classical::shift_sideways(from);
    const Bitboard two_files = shift_east(shift_east(from)) | shift_west(shift_west(from));
    return one_file << 16 | one_file >> 16 | two_files << 8 | two_files >> 8;
}

using ThreatSets = std::array<Bitboard, threat_kinds>;

template <Colour Us>
[[gnu::always_inline]] inline ThreatSets threat_sets(const Position& position, const Army& us, const Army& them) {
    const Bitboard occupied = position.occupied();
    const Bitboard by_minors = us.by_knights | us.by_bishops;
    const Bitboard majors = them.rooks | them.queens;
    const Bitboard undefended = ~them.by_any;
    const Bitboard hanging = us.by_any & undefended;
    const Bitboard outnumbered = us.by_two & ~them.by_two & ~them.by_pawns;
    const Bitboard weak = us.by_any & ~them.by_two & (undefended | them.by_king | them.by_queens);
    const Bitboard safe = ~us.men & (undefended | (weak & us.by_two));
    const Bitboard mobility_area = ~us.men & ~them.by_pawns;

    const Square king = position.king_square(~Us);
    const Bitboard zone = classical::king_zone[king];
    const Bitboard diagonals = bishop_attacks(king, occupied);
    const Bitboard lines = rook_attacks(king, occupied);
    const Bitboard knight_checks = knight_attacks(king) & us.by_knights;
    const Bitboard bishop_checks = diagonals & us.by_bishops;
    const Bitboard rook_checks = lines & us.by_rooks;
    const Bitboard blockers = position.king_blockers(~Us);
    const Bitboard pinned = blockers & them.men;

    const Bitboard pushes = shift_forward(Us, us.pawns) & ~occupied & ~them.by_pawns & (us.by_any | undefended);
    const Bitboard stopped = classical::front_span(~Us, them.pawns | classical::shift_sideways(them.pawns));
    constexpr Bitboard their_half = classical::relative_ranks(Us, 4, 7);
    const Bitboard passer_stops = shift_forward(Us, us.pawns & ~stopped) & their_half;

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
        pawn_attacks(Us, pushes) & (them.minors | majors),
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
        (diagonals | lines) & us.by_queens & safe,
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
        passer_stops & ~occupied & (undefended | us.by_any) & classical::relative_ranks(Us, 6, 7),
    };
}

}  // namespace

ThreatInputs threat_inputs(const Position& position) {
    const Army white(position, Colour::white);
    const Army black(position, Colour::black);
    const ByColour<ThreatSets> sets{threat_sets<Colour::white>(position, white, black),
                                    threat_sets<Colour::black>(position, black, white)};
    const Colour mover = position.side_to_move();
    ThreatInputs inputs;
    for (int kind = 0; kind < threat_kinds; ++kind) {
        const std::uint32_t pair = count(sets[mover][kind]) | count(sets[~mover][kind]) << 16;
        std::memcpy(&inputs[2 * kind], &pair, sizeof pair);
    }
    return inputs;
}

}  // namespace assay::nnue
