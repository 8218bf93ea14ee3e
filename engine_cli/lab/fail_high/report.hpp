#pragma once

#include <iosfwd>
#include <string>

#include "lab/fail_high/counts.hpp"

namespace assay::lab {

/// What was observed of some moves, beside what a table predicted for them.
struct Comparison {
    FailHighTally observed;
    double predicted_fail_highs = 0;

    [[nodiscard]] double predicted_rate() const {
        return observed.moves > 0 ? predicted_fail_highs / observed.moves : 0;
    }
    /// Whether enough fail-highs were seen to judge by.
    [[nodiscard]] bool is_telling() const { return observed.fail_highs_seen >= 200; }
    /// The table holds upper bounds, so it may be well above the truth, but hardly below it.
    [[nodiscard]] bool is_calibrated() const {
        return observed.fail_highs >= predicted_fail_highs / 3 && observed.fail_highs <= 1.2 * predicted_fail_highs;
    }
};

using RateBands = Buckets<10, 10, 30, 100, 300, 1000, 3000, 10'000, 30'000>;

/// One for each of RateBands.
[[nodiscard]] std::vector<Comparison> compare_by_band(const FailHighTable& table, const FailHighCounts& counts);

/// Predicted against observed rates by band and by each axis, and how the pruned moves would have fared.
void print_comparison(std::ostream& out, const FailHighTable& table, const FailHighCounts& counts);

void print_margin(std::ostream& out, const FailHighCounts& counts, int margin);

/// Predicted and observed rates, by depth against gap and against lateness, as heat maps in SVG.
[[nodiscard]] std::string draw_comparison(const FailHighTable& table, const FailHighCounts& counts);

}  // namespace assay::lab
