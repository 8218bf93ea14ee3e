#include <algorithm>
#include <cmath>

#include "kinds/odds/odds.hpp"
#include "support/plot.hpp"

namespace assay::runner {
namespace {

using namespace html;

Markup slope_tile(std::string_view label, const std::optional<Measured>& slope) {
    return tile(label, slope ? with_error(slope->value, slope->error) : "n/a", "95% interval");
}

Markup odds_chart(const OddsState& state) {
    std::vector<std::pair<Point, double>> points;
    Range x;
    Range y;
    for (const OddsState::Row& row : state.rows()) {
        if (!row.gain || !std::isfinite(row.gain->elo)) continue;
        const Point point{std::log2(row.measured_ratio.value_or(row.ratio)), row.gain->elo};
        points.emplace_back(point, row.gain->elo_error);
        x.include(point.x * 1.08);
        for (const double sign : {-1, 0, 1}) y.include(sign == 0 ? point.y : point.y + sign * row.gain->elo_error);
    }
    if (points.empty()) return {};
    const std::optional<Measured> slope = state.elo_per_doubling();
    const auto fitted = [&](double doublings) { return Point{doublings, slope ? slope->value * doublings : 0}; };
    y.include(fitted(x.low).y);
    y.include(fitted(x.high).y);

    Plot plot(x, y.padded());
    plot.value_axis();
    for (auto doublings = std::lround(std::ceil(x.low)); static_cast<double>(doublings) <= x.high; ++doublings) {
        plot.category(static_cast<double>(doublings), "×" + short_figure(std::exp2(doublings)));
    }
    if (slope) plot.line(std::array{fitted(x.low), fitted(x.high)}, "s1");
    for (const auto& [point, error] : points) plot.measurement(point, error, "s0");
    return card("Elo by odds", "Against the odds really obtained, with the fitted line.", plot.svg("Elo by odds"));
}

}  // namespace

Findings findings_of(const OddsState& state, const Summary& /*summary*/) {
    std::vector<Row> rows;
    for (const OddsState::Row& row : state.rows()) {
        rows.push_back({fmt::format("×{:g}", row.ratio),
                        row.gain ? with_error(row.gain->elo, row.gain->elo_error) : "n/a",
                        fixed_text(row.measured_ratio, 2), row.depth_gain ? signed_figure(*row.depth_gain, 2) : "n/a",
                        grouped(row.tally.games()), row.gain ? percent(row.gain->score) : "n/a"});
    }
    const std::optional<Measured> slope = state.elo_per_doubling();
    return {"What thinking longer is worth",
            slope ? fmt::format("Each doubling of its limit is worth about {:.0f} Elo to {}.", slope->value,
                                state.totals().engine_name(0))
                  : "There are too few games to put a price on time.",
            slope_tile("Elo a doubling", slope) + slope_tile("Elo a ply", state.elo_per_ply()) +
                limit_tile(state.totals().config().engines[0].limits),
            odds_chart(state),
            card("Odds", "Each multiple of the limit plays the limit itself.",
                 table({"Odds", "Elo", "Obtained", "Depth gained", "Games", "Score"}, rows))};
}

}  // namespace assay::runner
