#include "lab/train/example.hpp"

#include "eval/nnue/features.hpp"

namespace assay::lab {

Example::Example(const Record& record, const nnue::KingBuckets& king_buckets) {
    std::array<Piece, 32> pieces;
    std::array<Square, 32> squares;
    ByPiece<Square> last_square{};
    record.for_each_man([&](Piece piece, Square square) {
        pieces[men] = piece;
        squares[men++] = square;
        last_square[piece] = square;
    });
    const Colour mover = record.side_to_move();
    for (const Colour side : both_colours) {
        const nnue::Perspective view(side, last_square[make_piece(side, PieceType::king)], king_buckets);
        for (int man = 0; man < men; ++man) {
            features[side != mover][man] = static_cast<std::uint16_t>(view.feature(pieces[man], squares[man]));
        }
    }
    const bool is_white = mover == Colour::white;
    score = static_cast<float>(is_white ? record.white_score() : -record.white_score());
    result = static_cast<float>(is_white ? record.white_points() : 2 - record.white_points()) / 2;
}

}  // namespace assay::lab
