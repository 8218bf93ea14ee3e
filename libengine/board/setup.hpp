#pragma once

#include <stdexcept>

#include "board/bitboard.hpp"

namespace assay {

/// A position as someone described it, not yet checked.
struct Setup {
    BySquare<Piece> board = [] {
        BySquare<Piece> empty{};
        empty.values.fill(Piece::none);
        return empty;
    }();
    Colour side_to_move = Colour::white;
    /// The squares of the rooks that may still castle.
    Bitboard castling_rooks = 0;
    Square en_passant = Square::none;
    int halfmove_clock = 0;
    int fullmove_number = 1;

    [[nodiscard]] static Setup standard();
    [[nodiscard]] Bitboard occupied() const;
};

/// A position that no game can hold, or text that describes none. The message names the cause.
class InvalidPosition : public std::invalid_argument {
public:
    using std::invalid_argument::invalid_argument;
};

/// Throws InvalidPosition unless each side has one king and men that a game allows, with no pawn on an end rank.
void check_material(const Setup& setup);

}  // namespace assay
