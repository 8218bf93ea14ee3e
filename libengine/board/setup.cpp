#include "board/setup.hpp"

#include <algorithm>
#include <string>

namespace assay {
namespace {

void check_side(Colour colour, const ByPieceType<Bitboard>& men) {
    using enum PieceType;
    const auto refuse = [colour](const char* cause) { throw InvalidPosition(std::string(name_of(colour)) + cause); };
    const auto beyond = [](Bitboard pieces, int original) { return std::max(0, count(pieces) - original); };

    if (!men[king]) refuse(" has no king");
    if (has_several(men[king])) refuse(" has more than one king");
    if (men[pawn] & (rank_mask(0) | rank_mask(7))) refuse(" has a pawn on the first or last rank");
    if (count(men[pawn]) > 8) refuse(" has more than 8 pawns");
    const int promoted = beyond(men[knight], 2) + beyond(men[bishop] & dark_squares, 1) +
                         beyond(men[bishop] & ~dark_squares, 1) + beyond(men[rook], 2) + beyond(men[queen], 1);
    if (promoted + count(men[pawn]) > 8) refuse(" has more promoted pieces than missing pawns");
}

}  // namespace

Setup Setup::standard() {
    using enum PieceType;
    constexpr std::array back_rank{rook, knight, bishop, queen, king, bishop, knight, rook};
    Setup setup;
    for (const Colour colour : both_colours) {
        for (int file = 0; file < 8; ++file) {
            const Square home = relative_square(colour, make_square(file, 0));
            setup.board[home] = make_piece(colour, back_rank[file]);
            setup.board[home + forward_step(colour)] = make_piece(colour, pawn);
            if (back_rank[file] == rook) setup.castling_rooks |= bit(home);
        }
    }
    return setup;
}

Bitboard Setup::occupied() const {
    Bitboard squares = 0;
    for (int index = 0; index < 64; ++index) squares |= Bitboard{board.values[index] != Piece::none} << index;
    return squares;
}

void check_material(const Setup& setup) {
    ByColour<ByPieceType<Bitboard>> men{};
    for (const Square square : Squares(setup.occupied())) {
        const Piece piece = setup.board[square];
        men[colour_of(piece)][type_of(piece)] |= bit(square);
    }
    for (const Colour colour : both_colours) check_side(colour, men[colour]);
}

}  // namespace assay
