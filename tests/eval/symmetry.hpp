#pragma once

#include "board/position.hpp"

namespace assay::testing {

inline Position with_colours_swapped(const Position& position) {
    Setup swapped;
    for (const Square square : Squares(position.occupied())) {
        const Piece piece = position.piece_on(square);
        swapped.board[flip_rank(square)] = make_piece(~colour_of(piece), type_of(piece));
    }
    for (const Square rook : Squares(position.castling_rooks())) swapped.castling_rooks |= bit(flip_rank(rook));
    swapped.side_to_move = ~position.side_to_move();
    return Position(swapped);
}

inline Position without_castling(const Position& position) {
    Setup setup = position.setup();
    setup.castling_rooks = 0;
    return Position(setup);
}

inline Position mirrored(const Position& position) {
    Setup mirror;
    for (const Square square : Squares(position.occupied()))
        mirror.board[flip_file(square)] = position.piece_on(square);
    mirror.side_to_move = position.side_to_move();
    return Position(mirror);
}

}  // namespace assay::testing
