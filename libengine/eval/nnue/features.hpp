#pragma once

#include "board/bitboard.hpp"
#include "eval/nnue/network.hpp"

namespace assay::nnue {

/// The board as one side sees it: from its own back rank, and mirrored so that its king is on files a to d.
class Perspective {
public:
    constexpr Perspective(Colour side, Square king)
        : side_(index_of(side)), flip_(index_of(side) * 56 + (is_mirrored(king) ? 7 : 0)) {}

    [[nodiscard]] static constexpr bool is_mirrored(Square king) { return file_of(king) >= 4; }

    [[nodiscard]] constexpr int feature(Piece piece, Square square) const {
        return (index_of(piece) ^ side_) * 64 + (index_of(square) ^ flip_);
    }

private:
    int side_;
    int flip_;
};

using View [[deprecated("use Perspective")]] = Perspective;

/// The output layer for a number of men on the board, from 2 to 32.
[[nodiscard]] constexpr int bucket_for(int men) {
    return (men - 1) / (32 / bucket_count);
}

}  // namespace assay::nnue
