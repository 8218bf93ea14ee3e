#pragma once

#include "board/position.hpp"
#include "eval/classical/geometry.hpp"
#include "eval/classical/tally.hpp"

namespace assay::classical {

/// One side's men, counted.
struct Army {
    Army(const Position& position, Colour colour)
        : pawns(count(position.pieces(colour, PieceType::pawn))),
          knights(count(position.pieces(colour, PieceType::knight))),
          bishops(count(position.pieces(colour, PieceType::bishop))),
          rooks(count(position.pieces(colour, PieceType::rook))),
          queens(count(position.pieces(colour, PieceType::queen))) {}

    [[nodiscard]] int minors() const { return knights + bishops; }
    /// The non-pawn material on the scale of 3, 5 and 9.
    [[nodiscard]] int points() const { return 3 * minors() + 5 * rooks + 9 * queens; }

    int pawns;
    int knights;
    int bishops;
    int rooks;
    int queens;
};

[[nodiscard]] constexpr bool on_both_colours(Bitboard set) {
    return (set & dark_squares) && (set & ~dark_squares);
}

/// Called from the loops that visit each man anyway.
template <PieceType Type, Colour Us, class Tracer>
void add_placement(Tally<Us, Tracer>& tally, Square square) {
    constexpr int first = ByPieceType<int>{term::pawn_square(), term::knight_square(), term::bishop_square(),
                                           term::rook_square(), term::queen_square(),  term::king_square()}[Type];
    tally.add(first + folded_square[relative_square(Us, square)]);
    if constexpr (Type != PieceType::king) tally.add(term::piece_value(index_of(Type)));
}

template <Colour Us, class Tracer>
void add_imbalances(Tally<Us, Tracer>& tally, const Army& ours, const Army& theirs) {
    const int minors = ours.minors() - theirs.minors();
    const int rooks = ours.rooks - theirs.rooks;
    const int queens = ours.queens - theirs.queens;
    if (queens > 0) {
        tally.add(term::imbalance(2), rooks == -2);
        tally.add(term::imbalance(3), rooks > -2 && minors < 0);
    } else if (queens == 0 && minors != 0) {
        tally.add(term::imbalance(0), rooks == 1 && minors == -1);
        tally.add(term::imbalance(1), rooks == -1 && minors == 2);
        tally.add(term::imbalance(4), rooks == 0 && minors == 1);
    }
}

template <Colour Us, class Tracer>
Weight material(const Position& position, Tracer tracer) {
    Tally<Us, Tracer> tally(tracer);
    const Army ours(position, Us);
    add_placement<PieceType::king>(tally, position.king_square(Us));
    tally.add(term::bishop_pair(), on_both_colours(position.pieces(Us, PieceType::bishop)));
    tally.add(term::piece_pair(0), ours.knights > 1);
    tally.add(term::piece_pair(1), ours.rooks > 1);

    const int spare_pawns = ours.pawns - 5;
    tally.add(term::piece_with_pawns(0), ours.knights * spare_pawns);
    tally.add(term::piece_with_pawns(1), ours.bishops * spare_pawns);
    tally.add(term::piece_with_pawns(2), ours.rooks * spare_pawns);
    tally.add(term::piece_with_pawns(3), ours.queens * spare_pawns);
    add_imbalances(tally, ours, Army(position, ~Us));
    return tally.sum();
}

}  // namespace assay::classical
