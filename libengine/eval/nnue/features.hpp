#pragma once

#include "board/position.hpp"
#include "eval/nnue/network.hpp"

namespace assay::nnue {

/// The board as one side sees it: from its own back rank, mirrored so that its king is on files a to d, and through the
/// weights of that king's bucket. The engine and the trainer both take their features from here.
class Perspective {
public:
    constexpr Perspective(Colour side, Square king, const KingBuckets& buckets = {})
        : side_(index_of(side)),
          flip_(index_of(side) * 56 + (is_mirrored(king) ? 7 : 0)),
          king_bucket_(buckets.of(static_cast<Square>(index_of(king) ^ flip_))) {}

    [[nodiscard]] static constexpr bool is_mirrored(Square king) { return file_of(king) >= 4; }

    [[nodiscard]] constexpr int feature(Piece piece, Square square) const {
        return king_bucket_ * feature_count + (index_of(piece) ^ side_) * 64 + (index_of(square) ^ flip_);
    }

    /// Distinct for perspectives that give a man different features, and below `count`.
    [[nodiscard]] constexpr int index() const { return 4 * king_bucket_ + 2 * side_ + (flip_ & 1); }
    [[nodiscard]] static constexpr int count(const KingBuckets& buckets) { return 4 * buckets.count(); }

private:
    int side_;
    int flip_;
    int king_bucket_;
};

using View [[deprecated("use Perspective")]] = Perspective;

/// The squares whose features change from one board to the other.
[[nodiscard]] inline Bitboard differing_squares(const Position& a, const Position& b) {
    Bitboard squares = a.pieces(Colour::white) ^ b.pieces(Colour::white);
    for (const PieceType type : all_piece_types) squares |= a.pieces(type) ^ b.pieces(type);
    return squares;
}

/// The output layer for a number of men on the board, from 2 to 32.
[[nodiscard]] constexpr int bucket_for(int men) {
    return (men - 1) / (32 / bucket_count);
}

}  // namespace assay::nnue
