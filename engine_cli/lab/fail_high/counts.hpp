#pragma once

#include <vector>

#include "search/fail_high.hpp"

namespace assay::lab {

/// Moves and their fail-highs, where a sampled move stands for several.
struct FailHighTally {
    double moves = 0;
    double fail_highs = 0;
    double squared_weights = 0;
    /// Unweighted.
    std::uint64_t fail_highs_seen = 0;

    void add(bool failed_high, double weight) {
        *this += {weight, failed_high ? weight : 0, weight * weight, failed_high};
    }

    FailHighTally& operator+=(const FailHighTally& other) {
        moves += other.moves;
        fail_highs += other.fail_highs;
        squared_weights += other.squared_weights;
        fail_highs_seen += other.fail_highs_seen;
        return *this;
    }

    [[nodiscard]] double rate() const { return moves > 0 ? fail_highs / moves : 0; }
    /// The number of equally weighted moves that would say as much (Kish).
    [[nodiscard]] double effective_moves() const { return moves > 0 ? moves * moves / squared_weights : 0; }
};

/// All that a collection finds.
struct FailHighCounts {
    static constexpr int widest_gap = 2000;
    using ByDepth = std::array<FailHighTally, DepthBuckets::count>;

    std::vector<FailHighTally> cells = std::vector<FailHighTally>(FailHighTable::cell_count);
    /// By the centipawn, from 0 to `widest_gap`.
    std::vector<ByDepth> by_gap = std::vector<ByDepth>(widest_gap + 1);
    ByDepth pruned{};

    void add(const MoveContext& move, bool failed_high, double weight, bool was_pruned);
    FailHighCounts& operator+=(const FailHighCounts& other);

    /// Of the moves that a futility margin would prune.
    [[nodiscard]] FailHighTally beyond_margin(int depth_bucket, int margin) const;
};

/// The axes of FailHighTable, in its order.
enum FailHighAxis : std::uint8_t { depth_axis, gap_axis, trend_axis, hanging_axis, lateness_axis };

[[nodiscard]] int bucket_of(int cell, FailHighAxis axis);

}  // namespace assay::lab
