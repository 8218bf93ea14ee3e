#include "lab/fail_high/smoothing.hpp"

#include <fmt/ranges.h>

#include <cmath>
#include <map>
#include <span>

namespace assay::lab {
namespace {

struct RateEstimate {
    double rate;
    double trials;
};

/// The coarser estimate counts for as many moves as would hold two fail-highs, so it yields wherever there is data.
RateEstimate shrink_towards(const RateEstimate& coarser, const FailHighTally& own) {
    constexpr double borrowed_fail_highs = 2;
    const double borrowed =
        coarser.rate > 0 ? std::min(borrowed_fail_highs / coarser.rate, coarser.trials) : coarser.trials;
    const double trials = own.effective_moves() + borrowed;
    if (trials == 0) return coarser;
    return {(own.rate() * own.effective_moves() + coarser.rate * borrowed) / trials, trials};
}

}  // namespace

double wilson_upper_bound(double rate, double trials) {
    constexpr double z = 1.96;
    if (trials <= 0) return 1;
    const double pull = z * z / trials;
    return (rate + pull / 2 + std::sqrt(pull * rate * (1 - rate) + pull * pull / 4)) / (1 + pull);
}

FailHighTable smooth(const FailHighCounts& counts) {
    std::vector<RateEstimate> estimates(FailHighTable::cell_count, {1, 0});
    std::vector<int> groups(FailHighTable::cell_count);
    // The axes that say most are split first, so they are the last to be given up.
    for (const FailHighAxis axis : {gap_axis, hanging_axis, lateness_axis, depth_axis, trend_axis}) {
        std::map<int, FailHighTally> marginals;
        for (int cell = 0; cell < FailHighTable::cell_count; ++cell) {
            groups[cell] = groups[cell] * FailHighTable::axis_sizes[axis] + bucket_of(cell, axis);
            marginals[groups[cell]] += counts.cells[cell];
        }
        for (int cell = 0; cell < FailHighTable::cell_count; ++cell) {
            estimates[cell] = shrink_towards(estimates[cell], marginals[groups[cell]]);
        }
    }
    FailHighTable table{};
    std::ranges::transform(estimates, table.rates.begin(), [](const RateEstimate& estimate) {
        const double bound = wilson_upper_bound(estimate.rate, estimate.trials);
        return std::min(static_cast<Rate>(std::ceil(bound * certain_rate)), certain_rate);
    });
    return table;
}

std::string table_source(const FailHighTable& table) {
    constexpr int row = LatenessBuckets::count;
    std::string text =
        "// Written by `assay-lab fail-high`: rates in thousandths of a percent.\n"
        "// A row runs from early moves to late. Rows pair up as safe and hanging, for a worse, level and better "
        "trend.\n";
    for (int cell = 0; cell < FailHighTable::cell_count; cell += row) {
        if (bucket_of(cell, trend_axis) == 0 && bucket_of(cell, hanging_axis) == 0) {
            text += fmt::format("// Depth bucket {}, gap bucket {}\n", bucket_of(cell, depth_axis),
                                bucket_of(cell, gap_axis));
        }
        text += fmt::format("{},\n", fmt::join(std::span(table.rates).subspan(cell, row), ", "));
    }
    return text;
}

}  // namespace assay::lab
