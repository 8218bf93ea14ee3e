#pragma once

#include "board/random.hpp"
#include "board/types.hpp"

namespace assay {

struct ZobristKeys {
    ByPiece<BySquare<Key>> piece;
    BySquare<Key> castling_rook;
    std::array<Key, 8> en_passant_file;
    Key black_to_move;
};

inline constexpr ZobristKeys zobrist = [] {
    Random random(0xa55a7);
    ZobristKeys keys{};
    for (auto& squares : keys.piece) {
        for (Key& key : squares) key = random.next();
    }
    for (Key& key : keys.castling_rook) key = random.next();
    for (Key& key : keys.en_passant_file) key = random.next();
    keys.black_to_move = random.next();
    return keys;
}();

}  // namespace assay
