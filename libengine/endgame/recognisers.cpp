#include "endgame/recognisers.hpp"

#include "board/game.hpp"
#include "endgame/kpk.hpp"

namespace assay {
namespace {

constexpr Bitboard edge_squares = file_mask(0) | file_mask(7) | rank_mask(0) | rank_mask(7);

/// Minor against minor and KNNK hold mates, but none that is forced from further than a move away. Each needs the
/// mated king on the edge, and the other king two steps from it.
bool is_near_mate(const Position& position, Colour victim) {
    const Square king = position.king_square(victim);
    return contains(edge_squares, king) && distance(king, position.king_square(~victim)) == 2;
}

bool is_drawn_by_minor_pieces(const Position& position) {
    if (is_dead_material(position)) return true;
    if (count(position.occupied()) != 4) return false;
    const auto is_safe = [&](Colour colour) { return !is_near_mate(position, colour); };
    if (count(position.pieces(Colour::white)) == 2) return is_safe(Colour::white) && is_safe(Colour::black);
    const Colour lone = has_several(position.pieces(Colour::white)) ? Colour::black : Colour::white;
    return count(position.pieces(PieceType::knight)) == 2 && is_safe(lone);
}

/// Nothing can attack the corner, so the defending king is never driven from it.
bool holds_the_corner(const Position& position, Colour strong) {
    if (has_several(position.pieces(~strong))) return false;
    const Bitboard pawns = position.pieces(PieceType::pawn);
    const int file = file_of(lowest(pawns));
    if ((file != 0 && file != 7) || (pawns & ~file_mask(file))) return false;
    const Square corner = relative_square(strong, make_square(file, 7));
    const Bitboard corner_colour = contains(dark_squares, corner) ? dark_squares : ~dark_squares;
    return position.non_pawn_material(strong) == (position.pieces(PieceType::bishop) & ~corner_colour) &&
           distance(position.king_square(~strong), corner) <= 1;
}

}  // namespace

bool is_dead_draw(const Position& position) {
    if (position.straight_sliders()) return false;
    const Bitboard pawns = position.pieces(PieceType::pawn);
    if (!pawns) return is_drawn_by_minor_pieces(position);
    if (count(position.occupied()) == 3) return !kpk_is_win(position);
    return holds_the_corner(position, colour_of(position.piece_on(lowest(pawns))));
}

}  // namespace assay
