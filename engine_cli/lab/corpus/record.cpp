#include "lab/corpus/record.hpp"

#include <algorithm>

namespace assay::lab {

Record::Record(const Position& position, Score white_score, int white_points)
    : occupied_(std::bit_cast<decltype(occupied_)>(position.occupied())),
      white_score_(static_cast<std::int16_t>(white_score)),
      flags_(static_cast<std::uint8_t>(white_points * 2 + index_of(position.side_to_move()))),
      halfmove_clock_(static_cast<std::uint8_t>(std::min(position.halfmove_clock(), 255))) {
    int man = 0;
    for (const Square square : Squares(position.occupied())) {
        const Piece piece = position.piece_on(square);
        const int code =
            contains(position.castling_rooks(), square) ? castling_rook + index_of(colour_of(piece)) : index_of(piece);
        codes_[man / 2] |= static_cast<std::uint8_t>(code << (man % 2 * 4));
        ++man;
    }
}

Position Record::position() const {
    Setup setup;
    int man = 0;
    for_each_man([&](Piece piece, Square square) {
        setup.board[square] = piece;
        if (code_of(man++) >= castling_rook) setup.castling_rooks |= bit(square);
    });
    setup.side_to_move = side_to_move();
    setup.halfmove_clock = halfmove_clock_;
    return Position(setup);
}

bool Record::is_well_formed() const {
    const int men = count(occupied());
    if (men > 32 || white_points() > 2) return false;
    unsigned codes_seen = 0;
    for (int man = 0; man < men; ++man) codes_seen |= 1U << code_of(man);
    constexpr unsigned kings = 1U << index_of(Piece::white_king) | 1U << index_of(Piece::black_king);
    return (codes_seen & kings) == kings && codes_seen >> (castling_rook + 2) == 0;
}

}  // namespace assay::lab
