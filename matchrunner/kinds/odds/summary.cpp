#include <fmt/format.h>

#include <cmath>

#include "kinds/common_summary.hpp"
#include "kinds/odds/odds.hpp"
#include "report/json.hpp"
#include "report/text.hpp"

namespace assay::runner {
namespace {

std::string slope_text(const std::optional<Measured>& slope) {
    return slope ? interval_text(slope->value, slope->error) : "n/a";
}

Json slope_json(const std::optional<Measured>& slope) {
    return slope ? Json{{"elo", slope->value}, {"elo_error", slope->error}} : Json();
}

std::string ratio_line(const OddsState::Row& row) {
    return fmt::format("RATIO={} SCORE={} GAMES={} WINS={} DRAWS={} LOSSES={} ELO={} ODDS_MEASURED={} DEPTH_GAIN={}",
                       decimal(row.ratio), row.gain ? fixed_text(row.gain->score, 4) : "n/a", row.tally.games(),
                       row.tally.wins, row.tally.draws, row.tally.losses, elo_text(row.gain),
                       fixed_text(row.measured_ratio, 2), row.depth_gain ? signed_text(*row.depth_gain, 2) : "n/a");
}

Json ratio_json(const OddsState::Row& row, StatisticalModel model) {
    Json json = tally_json(row.tally, model);
    json.update({{"ratio", row.ratio},
                 {"odds_measured", or_null(row.measured_ratio)},
                 {"depth_gain", or_null(row.depth_gain)}});
    return json;
}

}  // namespace

Summary summarise(const OddsState& state, RunState run_state) {
    const Totals& totals = state.totals();
    Summary summary = common_summary(totals, run_state);
    summary.heading =
        fmt::format("TIME_CONTROL: base {}  *** TIME ODDS ***", to_string(totals.config().engines[0].limits));
    for (const Matchup matchup : gauntlet(totals.config())) {
        if (const auto odds = odds_warning(totals, matchup)) summary.warnings.push_back(*odds);
    }
    for (const OddsState::Row& row : state.rows()) {
        summary.lines.push_back(ratio_line(row));
        summary.figures["ratios"].push_back(ratio_json(row, totals.model()));
        if (row.gain && !std::isfinite(row.gain->elo_error)) {
            summary.warnings.push_back(
                fmt::format("ratio {:g} is left out of the fit: its games give no interval", row.ratio));
        }
    }
    summary.lines.push_back("ELO_PER_DOUBLING=" + slope_text(state.elo_per_doubling()) + aborted_key(totals) +
                            repeated_key(totals));
    summary.lines.push_back("ELO_PER_PLY=" + slope_text(state.elo_per_ply()));
    summary.figures["elo_per_doubling"] = slope_json(state.elo_per_doubling());
    summary.figures["elo_per_ply"] = slope_json(state.elo_per_ply());
    return summary;
}

Status status_of(const OddsState& state) {
    Status status = common_status(state.totals(), state.planned_games());
    status.line += "  Elo a doubling " + slope_text(state.elo_per_doubling());
    status.panel = {status.line};
    for (const OddsState::Row& row : state.rows()) {
        status.panel.push_back(fmt::format("x{:<5g} +{} ={} -{}   Elo {}", row.ratio, row.tally.wins, row.tally.draws,
                                           row.tally.losses, elo_text(row.gain)));
    }
    return status;
}

}  // namespace assay::runner
