#include <algorithm>
#include <cmath>

#include "kinds/spsa/spsa.hpp"
#include "support/plot.hpp"

namespace assay::runner {
namespace {

using namespace html;

constexpr int charts_a_row = 3;

TitledPlot path_plot(const SpsaState& state, const std::vector<SpsaState::Waypoint>& path, std::size_t index) {
    const SpsaParameter& parameter = state.parameters()[index];
    // At least one perturbation either way, so that a value which hardly moved looks flat.
    Range range{std::max(parameter.min, parameter.start - parameter.c_end),
                std::min(parameter.max, parameter.start + parameter.c_end)};
    std::vector<Point> points;
    for (const SpsaState::Waypoint& waypoint : path) {
        points.push_back({2 * static_cast<double>(waypoint.pairs), waypoint.values[index]});
        range.include(points.back().y);
    }
    Plot plot({0, points.back().x}, range.padded(), 360, 200);
    plot.value_axis();
    plot.count_axis("games");
    plot.level(parameter.start, "", "even");
    plot.line(points, "s0");
    return {fmt::format("{}: {} → {}", parameter.name, parameter_figure(parameter.start), state.value_text(index)),
            plot};
}

/// The parameter file, with the values that the run has come to.
std::string tuned_parameters(const SpsaState& state) {
    std::string tuned;
    for (std::size_t index = 0; index < state.parameters().size(); ++index) {
        const SpsaParameter& parameter = state.parameters()[index];
        tuned += fmt::format("{}, {}, {}, {}, {}, {}, {}\n", parameter.name, parameter.is_integer ? "int" : "float",
                             state.value_text(index), parameter.min, parameter.max, parameter.c_end, parameter.r_end);
    }
    return tuned;
}

}  // namespace

Findings findings_of(const SpsaState& state, const Summary& /*summary*/) {
    const std::vector<SpsaState::Waypoint> path = state.path();
    std::vector<Row> rows;
    std::vector<TitledPlot> plots;
    Markup figures;
    for (std::size_t index = 0; index < state.parameters().size(); ++index) {
        const SpsaParameter& parameter = state.parameters()[index];
        rows.push_back({parameter.name, parameter_figure(parameter.start), state.value_text(index),
                        parameter_figure(parameter.min) + " to " + parameter_figure(parameter.max)});
        const TitledPlot& drawn = plots.emplace_back(path_plot(state, path, index));
        figures += markup("<figure><figcaption>{}</figcaption>{}</figure>", drawn.title, drawn.plot.svg(drawn.title));
    }
    return {"Tuning by SPSA",
            "These are the values that the games point to. Only a match can show that they are better.",
            tile("Parameters", grouped(std::ssize(rows))) + limit_tile(state.totals().config().engines[0].limits),
            card("Values", "", table({"Parameter", "Start", "Now", "Range"}, rows)),
            card("Paths", "Each value as the games came in. The dashed line is where it started.",
                 card_grid(figures, "narrow")),
            {{"tuned.txt", tuned_parameters(state)}, {"spsa.svg", svg_sheet(plots, charts_a_row)}}};
}

}  // namespace assay::runner
