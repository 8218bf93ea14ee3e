#pragma once

#include <algorithm>

#include "board/move.hpp"

namespace assay {

/// A fail-high rate in thousandths of a percent.
using Rate = int;
inline constexpr Rate certain_rate = 100'000;

/// The static evaluation against that of two plies ago.
enum class Trend : std::uint8_t { worse, level, better };

/// What is known of a quiet move before it is made.
struct MoveContext {
    /// Plies left before quiescence, from 1.
    int depth;
    /// From the static evaluation up to alpha.
    int gap;
    /// How many legal moves came before it at its node, searched or not.
    int lateness;
    bool hangs_material;
    Trend trend;
};

/// Sorts numbers into buckets by the least value of each bucket but the first.
template <int Step, int... Edges>
struct Buckets {
    static_assert(((Edges % Step == 0) && ...));
    static constexpr std::array edges{Edges...};
    static constexpr int count = sizeof...(Edges) + 1;

    [[nodiscard]] static constexpr int of(int value) {
        return lookup[(std::clamp(value, below_first, edges.back()) - below_first) / Step];
    }

private:
    static constexpr int below_first = edges.front() - Step;
    static constexpr auto lookup = [] {
        std::array<std::uint8_t, (edges.back() - below_first) / Step + 1> buckets{};
        for (int index = 0; index < static_cast<int>(buckets.size()); ++index) {
            buckets[index] = static_cast<std::uint8_t>(((below_first + index * Step >= Edges) + ...));
        }
        return buckets;
    }();
};

using DepthBuckets = Buckets<1, 2, 3, 4, 5, 6, 8>;
using GapBuckets = Buckets<25, -100, -50, 0, 50, 100, 150, 200, 250, 325, 400, 500, 700>;
using LatenessBuckets = Buckets<1, 2, 3, 4, 6, 8, 11, 15, 20, 28>;

/// How often quiet moves fail high, as measured by `assay-lab fail-high`.
struct FailHighTable {
    /// Depth, gap, trend, hanging, lateness: the last varies fastest.
    static constexpr std::array axis_sizes{DepthBuckets::count, GapBuckets::count, 3, 2, LatenessBuckets::count};
    static constexpr int cell_count = axis_sizes[0] * axis_sizes[1] * axis_sizes[2] * axis_sizes[3] * axis_sizes[4];

    std::array<Rate, cell_count> rates;

    [[nodiscard]] static constexpr int cell_of(const MoveContext& move) {
        const int node = (DepthBuckets::of(move.depth) * axis_sizes[1] + GapBuckets::of(move.gap)) * axis_sizes[2] +
                         index_of(move.trend);
        return (node * axis_sizes[3] + move.hangs_material) * axis_sizes[4] + LatenessBuckets::of(move.lateness);
    }

    [[nodiscard]] Rate rate(const MoveContext& move) const { return rates[cell_of(move)]; }
};

extern const FailHighTable classical_fail_high_table;
extern const FailHighTable neural_fail_high_table;

/// How one colour, piece and destination has fared anywhere in the tree.
struct FailHighRecord {
    std::uint32_t searched = 0;
    std::uint32_t failed_high = 0;

    void add(bool has_failed_high) {
        ++searched;
        failed_high += has_failed_high;
        if (searched >> 31) halve();
    }

    void halve() {
        searched /= 2;
        failed_high /= 2;
    }

    [[nodiscard]] bool exceeds(Rate rate, int least_samples) const {
        return searched >= static_cast<std::uint32_t>(least_samples) &&
               std::int64_t{failed_high} * certain_rate > std::int64_t{searched} * rate;
    }
};

}  // namespace assay
