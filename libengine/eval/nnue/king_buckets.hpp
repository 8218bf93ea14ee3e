#pragma once

#include <array>
#include <cstdint>

#include "board/types.hpp"

namespace assay::nnue {

inline constexpr int max_king_buckets = 16;

/// Which set of feature weights a side uses, by where its own king stands.
class KingBuckets {
public:
    /// For files a to d of each rank, from the side's own back rank. The other files mirror them.
    using Map = std::array<std::uint8_t, 32>;

    /// One bucket for the whole board.
    constexpr KingBuckets() = default;
    /// Throws unless the buckets are numbered from 0 without a gap, and are at most `max_king_buckets`.
    explicit KingBuckets(const Map& map);
    /// Of 1, 2, 4, 8 or 16 buckets; throws for another number. Each layout refines those with fewer.
    [[nodiscard]] static KingBuckets standard(int count);

    [[nodiscard]] constexpr int count() const { return count_; }
    [[nodiscard]] constexpr const Map& map() const { return map_; }
    /// For a king as its own side sees it, on files a to d.
    [[nodiscard]] constexpr int of(Square king) const { return map_[4 * rank_of(king) + file_of(king)]; }

    /// Whether each bucket lies within one of `coarser`, so that a net can grow from that layout into this.
    [[nodiscard]] bool refines(const KingBuckets& coarser) const;
    /// The bucket of `coarser` in which one of these lies.
    [[nodiscard]] int within(const KingBuckets& coarser, int bucket) const;

    bool operator==(const KingBuckets&) const = default;

private:
    Map map_{};
    int count_ = 1;
};

}  // namespace assay::nnue
