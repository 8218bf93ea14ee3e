#pragma once

#include <string>
#include <string_view>

#include "book/polyglot.hpp"
#include "notation/coordinates.hpp"

namespace assay::testing {

/// The 16 bytes with which a Polyglot book offers `move`, legal or not, in the game's current position.
inline std::string book_entry(const Game& game, std::string_view move, int weight) {
    const int promotion = move.size() > 4 ? index_of(piece_type_from_letter(move[4])) : 0;
    const std::uint64_t code =
        promotion << 12 | index_of(*parse_square(move.substr(0, 2))) << 6 | index_of(*parse_square(move.substr(2, 2)));
    std::string bytes;
    for (const std::uint64_t word : {polyglot_key(game), (code << 16 | weight) << 32}) {
        for (int shift = 56; shift >= 0; shift -= 8) bytes += static_cast<char>(word >> shift);
    }
    return bytes;
}

}  // namespace assay::testing
