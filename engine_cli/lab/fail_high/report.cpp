#include "lab/fail_high/report.hpp"

#include <fmt/ostream.h>

#include <cmath>

#include "support/plot.hpp"

namespace assay::lab {
namespace {

using runner::html::HeatCell;
using runner::html::HeatMap;

template <typename Axis>
std::vector<std::string> bucket_labels(double unit = 1, std::string_view suffix = "") {
    std::vector<std::string> labels{fmt::format("<{:g}{}", Axis::edges.front() * unit, suffix)};
    for (const int edge : Axis::edges) labels.push_back(fmt::format("{:g}{}+", edge * unit, suffix));
    return labels;
}

std::vector<std::string> labels_of(FailHighAxis axis) {
    switch (axis) {
        case depth_axis: return bucket_labels<DepthBuckets>();
        case gap_axis: return bucket_labels<GapBuckets>();
        case trend_axis: return {"worse", "level", "better"};
        case hanging_axis: return {"safe", "hangs"};
        default: return bucket_labels<LatenessBuckets>();
    }
}

constexpr std::array axis_names{"depth", "gap", "trend", "material", "lateness"};

template <typename GroupOf>
std::vector<Comparison> compare(const FailHighTable& table, const FailHighCounts& counts, int groups,
                                GroupOf group_of) {
    std::vector<Comparison> comparisons(groups);
    for (int cell = 0; cell < FailHighTable::cell_count; ++cell) {
        Comparison& comparison = comparisons[group_of(cell)];
        comparison.observed += counts.cells[cell];
        comparison.predicted_fail_highs += counts.cells[cell].moves * table.rates[cell] / certain_rate;
    }
    return comparisons;
}

std::string percent_or_none(const FailHighTally& tally, double rate) {
    return tally.moves > 0 ? fmt::format("{:.4f}%", 100 * rate) : "n/a";
}

void print_rows(std::ostream& out, std::string_view title, const std::vector<std::string>& labels,
                const std::vector<Comparison>& rows) {
    fmt::print(out, "{:<10} {:>13} {:>11} {:>10} {:>10} {:>6}\n", title, "moves", "fail-highs", "predicted", "observed",
               "ratio");
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Comparison& row = rows[index];
        const FailHighTally& seen = row.observed;
        if (seen.moves == 0) continue;
        fmt::print(out, "{:<10} {:>13.0f} {:>11} {:>9.4f}% {:>9.4f}% {:>6.2f}\n", labels[index], seen.moves,
                   seen.fail_highs_seen, 100 * row.predicted_rate(), 100 * seen.rate(),
                   seen.rate() / row.predicted_rate());
    }
    fmt::print(out, "\n");
}

/// White at 0.3%, near where pruning stops, and two powers of ten to each end of the scale.
HeatCell rate_cell(double rate) {
    const double shade = std::clamp(std::log10(std::max(rate, 1e-9) / 0.003) / 2, -1.0, 1.0);
    return {shade, fmt::format("{:.{}f}", 100 * rate, rate < 0.01 ? 2 : 0)};
}

template <typename TallyAt>
void print_by_depth(std::ostream& out, std::string_view title, TallyAt tally_at) {
    fmt::print(out, "{}\n{:<10} {:>13} {:>10}\n", title, "depth", "moves", "fail high");
    const std::vector<std::string> labels = labels_of(depth_axis);
    for (int depth = 0; depth < DepthBuckets::count; ++depth) {
        const FailHighTally tally = tally_at(depth);
        fmt::print(out, "{:<10} {:>13.0f} {:>10}\n", labels[depth], tally.moves, percent_or_none(tally, tally.rate()));
    }
    fmt::print(out, "\n");
}

}  // namespace

std::vector<Comparison> compare_by_band(const FailHighTable& table, const FailHighCounts& counts) {
    return compare(table, counts, RateBands::count, [&](int cell) { return RateBands::of(table.rates[cell]); });
}

void print_comparison(std::ostream& out, const FailHighTable& table, const FailHighCounts& counts) {
    for (const FailHighAxis axis : {depth_axis, gap_axis, lateness_axis, hanging_axis, trend_axis}) {
        print_rows(out, axis_names[axis], labels_of(axis),
                   compare(table, counts, FailHighTable::axis_sizes[axis],
                           [axis](int cell) { return bucket_of(cell, axis); }));
    }
    print_by_depth(out, "Pruned moves", [&](int depth) { return counts.pruned[depth]; });

    const std::vector<Comparison> bands = compare_by_band(table, counts);
    print_rows(out, "band", bucket_labels<RateBands>(100.0 / certain_rate, "%"), bands);
    const auto calibrated =
        std::ranges::count_if(bands, [](const Comparison& band) { return band.is_telling() && band.is_calibrated(); });
    fmt::print(out, "BANDS_JUDGED={} BANDS_CALIBRATED={}\n", std::ranges::count_if(bands, &Comparison::is_telling),
               calibrated);
}

void print_margin(std::ostream& out, const FailHighCounts& counts, int margin) {
    print_by_depth(out, fmt::format("\nMoves more than {} cp below alpha", margin),
                   [&](int depth) { return counts.beyond_margin(depth, margin); });
}

std::string draw_comparison(const FailHighTable& table, const FailHighCounts& counts) {
    std::vector<HeatMap> maps;
    for (const FailHighAxis axis : {gap_axis, lateness_axis}) {
        const int columns = FailHighTable::axis_sizes[axis];
        const auto place_of = [&](int cell) { return bucket_of(cell, depth_axis) * columns + bucket_of(cell, axis); };
        const std::vector<Comparison> places = compare(table, counts, DepthBuckets::count * columns, place_of);
        for (const bool is_observed : {false, true}) {
            HeatMap& map = maps.emplace_back();
            map.title = fmt::format("{} fail-highs (%), by depth and {}", is_observed ? "Observed" : "Predicted",
                                    axis_names[axis]);
            map.row_labels = labels_of(depth_axis);
            map.column_labels = labels_of(axis);
            for (const Comparison& place : places) {
                const double rate = is_observed ? place.observed.rate() : place.predicted_rate();
                map.cells.push_back(place.observed.moves > 0 ? rate_cell(rate) : HeatCell{0, ""});
            }
        }
    }
    return runner::html::svg_sheet(maps);
}

}  // namespace assay::lab
