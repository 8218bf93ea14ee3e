#include <fmt/format.h>

#include <algorithm>

#include "report/spsa_standings.hpp"

namespace assay::runner {
namespace {

constexpr std::size_t charts_a_row = 3;
constexpr int chart_width = 320;
constexpr int chart_height = 190;
constexpr int plot_left = 56;
constexpr int plot_top = 30;
constexpr int plot_width = 250;
constexpr int plot_height = 126;

constexpr std::string_view spsa_style =
    "<style>.spsa{font:11px sans-serif;fill:#333}.spsa .paper{fill:#fff}.spsa .name{font-weight:bold;font-size:12px}"
    ".spsa .frame,.spsa .start{fill:none;stroke:#999}.spsa .start{stroke-dasharray:3}"
    ".spsa polyline{fill:none;stroke:#2b6cb0;stroke-width:1.5}"
    "@media(prefers-color-scheme:dark){.spsa{fill:#ddd}.spsa .paper{fill:#16181d}.spsa "
    "polyline{stroke:#7db3f0}}</style>";

std::string xml_text(std::string_view text) {
    std::string escaped;
    for (const char letter : printable(text)) {
        escaped += letter == '<' || letter == '>' || letter == '&' ? fmt::format("&#{};", int{letter})
                                                                   : std::string(1, letter);
    }
    return escaped;
}

std::string parameter_chart(const SpsaStandings& standings, const std::vector<SpsaStandings::Waypoint>& path,
                            std::size_t index) {
    const SpsaParameter& parameter = standings.config().spsa.parameters[index];
    // At least one perturbation either way, so that a value which hardly moved looks flat.
    double low = std::max(parameter.min, parameter.start - parameter.c_end);
    double high = std::min(parameter.max, parameter.start + parameter.c_end);
    for (const auto& waypoint : path) {
        low = std::min(low, waypoint.values[index]);
        high = std::max(high, waypoint.values[index]);
    }
    const auto y_of = [&](double value) { return (high - value) / (high - low) * plot_height; };
    const auto pairs = static_cast<double>(std::max<std::int64_t>(path.back().pairs, 1));
    std::string points;
    for (const auto& waypoint : path) {
        points += fmt::format("{:.1f},{:.1f} ", static_cast<double>(waypoint.pairs) / pairs * plot_width,
                              y_of(waypoint.values[index]));
    }
    return fmt::format(R"(<text class="name" y="-9">{name}: {start} → {now}</text>)"
                       R"(<rect class="frame" width="{width}" height="{height}"/>)"
                       R"(<path class="start" d="M0 {start_y:.1f}H{width}"/><polyline points="{points}"/>)"
                       R"(<g text-anchor="end"><text x="-5" y="8">{high}</text><text x="-5" y="{height}">{low}</text>)"
                       R"(<text x="{width}" y="{height}" dy="14">{games} games</text></g>)",
                       fmt::arg("name", xml_text(parameter.name)), fmt::arg("start", parameter_figure(parameter.start)),
                       fmt::arg("now", standings.value_text(index)), fmt::arg("width", plot_width),
                       fmt::arg("height", plot_height), fmt::arg("start_y", y_of(parameter.start)),
                       fmt::arg("points", points), fmt::arg("high", parameter_figure(high)),
                       fmt::arg("low", parameter_figure(low)), fmt::arg("games", 2 * path.back().pairs));
}

/// The charts of `count` parameters from `first` on, in rows.
std::string chart_sheet(const SpsaStandings& standings, const std::vector<SpsaStandings::Waypoint>& path,
                        std::size_t first, std::size_t count) {
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" class="spsa" viewBox="0 0 {0} {1}" width="{0}" height="{1}">)"
        R"({2}<rect class="paper" width="{0}" height="{1}"/>)",
        std::min(count, charts_a_row) * chart_width, (count + charts_a_row - 1) / charts_a_row * chart_height,
        spsa_style);
    for (std::size_t place = 0; place < count; ++place) {
        svg += fmt::format("\n<g transform=\"translate({},{})\">{}</g>", place % charts_a_row * chart_width + plot_left,
                           place / charts_a_row * chart_height + plot_top,
                           parameter_chart(standings, path, first + place));
    }
    return svg + "\n</svg>\n";
}

}  // namespace

std::string spsa_plot(const SpsaStandings& standings) {
    return chart_sheet(standings, standings.path(), 0, standings.values().size());
}

std::string separate_spsa_plots(const SpsaStandings& standings) {
    const std::vector<SpsaStandings::Waypoint> path = standings.path();
    std::string plots;
    for (std::size_t index = 0; index < standings.values().size(); ++index) {
        plots += chart_sheet(standings, path, index, 1);
    }
    return plots;
}

}  // namespace assay::runner
