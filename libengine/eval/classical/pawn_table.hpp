#pragma once

#include <algorithm>
#include <vector>

#include "board/bitboard.hpp"
#include "eval/classical/weight.hpp"

namespace assay::classical {

/// What follows from the pawns alone, and from the pawns and one king. The default is right for no pawns.
struct alignas(64) PawnEntry {
    Key key = 0;
    Bitboard passers = 0;              ///< Of both sides.
    Bitboard weak = 0;                 ///< Isolated or backward, of both sides.
    ByColour<Bitboard> attack_span{};  ///< What a side's pawns attack, now or after advancing.
    Weight score;                      ///< For White.
    ByColour<Weight> shelter{};
    ByColour<Weight> shelter_danger{};
    ByColour<Square> sheltered_king{Square::none, Square::none};  ///< Where the two above were worked out for.
};

/// The pawn hash table.
class PawnTable {
public:
    /// The slot for a key, which may hold another's entry.
    [[nodiscard]] PawnEntry& slot(Key key) { return entries_[key % size]; }
    [[gnu::always_inline]] void prefetch(Key key) const { __builtin_prefetch(&entries_[key % size]); }
    void clear() { std::ranges::fill(entries_, PawnEntry{}); }

private:
    /// Four times as many would hardly hit more often, and would crowd the attack tables out of the cache.
    static constexpr std::size_t size = 1 << 12;

    std::vector<PawnEntry> entries_ = std::vector<PawnEntry>(size);
};

}  // namespace assay::classical
