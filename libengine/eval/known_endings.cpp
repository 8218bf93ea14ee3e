#include "eval/known_endings.hpp"

#include <cstdlib>

#include "board/movegen.hpp"
#include "board/see.hpp"
#include "endgame/recognisers.hpp"
#include "eval/classical/material.hpp"

namespace assay {
namespace {

/// High enough that the search trades down into these endings, and in order, so that it promotes.
constexpr Score won_pawn_ending = 600;
constexpr Score won_mating_ending = 2000;

bool can_force_mate(const Position& position, Colour side) {
    const Bitboard bishops = position.pieces(side, PieceType::bishop);
    return (position.straight_sliders() & position.pieces(side)) || classical::on_both_colours(bishops) ||
           (bishops && position.pieces(side, PieceType::knight));
}

/// Mate comes only in a corner of the bishop's colour, so the bare king is driven away from the other long diagonal.
Score bishop_and_knight_progress(const Position& position, Square bare_king) {
    const bool dark = position.pieces(PieceType::bishop) & dark_squares;
    const Square king = dark ? bare_king : flip_file(bare_king);
    return 100 * std::abs(7 - file_of(king) - rank_of(king)) -
           6 * distance(lowest(position.pieces(PieceType::knight)), bare_king);
}

Score mating_score(const Position& position, Colour winner) {
    const Square bare_king = position.king_square(~winner);
    const Square king = position.king_square(winner);
    const int kings_apart = std::abs(file_of(king) - file_of(bare_king)) + std::abs(rank_of(king) - rank_of(bare_king));
    Score score = won_mating_ending + 30 * classical::centre_distance(bare_king) - 15 * kings_apart;
    for (const Square square : Squares(position.pieces(winner))) {
        const PieceType type = type_of(position.piece_on(square));
        score += exchange_value(type) + (type == PieceType::pawn ? 10 * relative_rank(winner, square) : 0);
    }
    if (count(position.pieces(winner)) == 3 && position.pieces(PieceType::knight) && !position.straight_sliders()) {
        // Below a rook's ending at its best, which is the easier win.
        score += bishop_and_knight_progress(position, bare_king) - 700;
    }
    return score;
}

}  // namespace

std::optional<Score> detail::score_known_ending(const Position& position) {
    if (is_dead_draw(position)) return draw_score;
    const Colour winner = has_several(position.pieces(Colour::white)) ? Colour::white : Colour::black;
    if (has_several(position.pieces(~winner))) return std::nullopt;
    if (!position.in_check() && !has_legal_move(position)) return draw_score;

    const int sign = position.side_to_move() == winner ? 1 : -1;
    if (can_force_mate(position, winner)) return sign * mating_score(position, winner);
    const Bitboard pawns = position.pieces(PieceType::pawn);
    // The recogniser has taken every drawn KPK.
    if (pawns && count(position.occupied()) == 3) {
        return sign * (won_pawn_ending + 40 * relative_rank(winner, lowest(pawns)));
    }
    return std::nullopt;
}

}  // namespace assay
