#include "lab/fail_high/counts.hpp"

namespace assay::lab {

void FailHighCounts::add(const MoveContext& move, bool failed_high, double weight, bool was_pruned) {
    const int depth = DepthBuckets::of(move.depth);
    cells[FailHighTable::cell_of(move)].add(failed_high, weight);
    by_gap[std::clamp(move.gap, 0, widest_gap)][depth].add(failed_high, weight);
    if (was_pruned) pruned[depth].add(failed_high, weight);
}

FailHighCounts& FailHighCounts::operator+=(const FailHighCounts& other) {
    for (std::size_t cell = 0; cell < cells.size(); ++cell) cells[cell] += other.cells[cell];
    for (int depth = 0; depth < DepthBuckets::count; ++depth) {
        pruned[depth] += other.pruned[depth];
        for (int gap = 0; gap <= widest_gap; ++gap) by_gap[gap][depth] += other.by_gap[gap][depth];
    }
    return *this;
}

FailHighTally FailHighCounts::beyond_margin(int depth_bucket, int margin) const {
    FailHighTally tally;
    for (int gap = margin + 1; gap <= widest_gap; ++gap) tally += by_gap[gap][depth_bucket];
    return tally;
}

int bucket_of(int cell, FailHighAxis axis) {
    for (int later = lateness_axis; later > axis; --later) cell /= FailHighTable::axis_sizes[later];
    return cell % FailHighTable::axis_sizes[axis];
}

}  // namespace assay::lab
