#include "report/odds_standings.hpp"

#include <fmt/format.h>

#include <cmath>

#include "journal/positions.hpp"
#include "report/json_parts.hpp"

namespace assay::runner {
namespace {

std::optional<Measured> fit_elo(const std::vector<OddsStandings::Row>& rows, auto x_of) {
    std::vector<FitPoint> points;
    for (const OddsStandings::Row& row : rows) {
        const std::optional<double> x = x_of(row);
        if (x && row.gain) points.push_back({*x, {row.gain->elo, row.gain->elo_error}});
    }
    return fit_slope(points);
}

/// Once a game is decided, a few nodes go to any depth, and the depth no longer matters.
bool has_telling_depth(const MoveRecord& move) {
    constexpr int decided_score = 500;
    const EngineScore score = move.score.value_or(EngineScore());
    return move.depth > 0 && score.kind == EngineScore::Kind::centipawns && std::abs(score.value) <= decided_score;
}

std::string slope_text(const std::optional<Measured>& slope) {
    return slope ? interval_text(slope->value, slope->error) : "n/a";
}

Json slope_json(const std::optional<Measured>& slope) {
    return slope ? Json{{"elo", slope->value}, {"elo_error", slope->error}} : Json();
}

}  // namespace

void OddsStandings::add_to_kind(Unit unit, std::span<const Points> points) {
    for (const GameRecord& record : unit.first(points.size())) {
        DepthGain& gain = depth_gains_[std::max(record.engines[0], record.engines[1])];
        const bool base_moves_first = record.engines[index_of(first_mover(record.start))] == 0;
        for (std::size_t ply = 0; ply + 1 < record.moves.size(); ply += 2) {
            const MoveRecord& base = record.moves[base_moves_first ? ply : ply + 1];
            const MoveRecord& odds = record.moves[base_moves_first ? ply + 1 : ply];
            if (!has_telling_depth(base) || !has_telling_depth(odds)) continue;
            gain.plies += *odds.depth - *base.depth;
            ++gain.moves;
        }
    }
}

std::vector<OddsStandings::Row> OddsStandings::rows() const {
    std::vector<Row> all;
    for (const Matchup matchup : matchups(config())) {
        Row& row = all.emplace_back();
        row.ratio = config().ratios[matchup.challenger - 1];
        row.tally = tally(matchup);
        row.gain = estimate(row.tally, model());
        row.measured_ratio = measured_odds(matchup);
        const auto found = depth_gains_.find(matchup.challenger);
        if (found != depth_gains_.end() && found->second.moves > 0) {
            row.depth_gain = static_cast<double>(found->second.plies) / static_cast<double>(found->second.moves);
        }
    }
    return all;
}

std::optional<Measured> OddsStandings::elo_per_doubling() const {
    return fit_elo(rows(), [](const Row& row) { return std::log2(row.measured_ratio.value_or(row.ratio)); });
}

std::optional<Measured> OddsStandings::elo_per_ply() const {
    return fit_elo(rows(), [](const Row& row) { return row.depth_gain; });
}

std::string OddsStandings::heading() const {
    return fmt::format("TIME_CONTROL: base {}  *** TIME ODDS ***", to_string(config().engines[0].limits));
}

Lines OddsStandings::summary() const {
    Lines lines;
    for (const Row& row : rows()) {
        lines.push_back(
            fmt::format("RATIO={} SCORE={} GAMES={} WINS={} DRAWS={} LOSSES={} ELO={} ODDS_MEASURED={} DEPTH_GAIN={}",
                        decimal(row.ratio), row.gain ? fixed_text(row.gain->score, 4) : "n/a", row.tally.games(),
                        row.tally.wins, row.tally.draws, row.tally.losses, elo_text(row.gain),
                        fixed_text(row.measured_ratio, 2), row.depth_gain ? signed_text(*row.depth_gain, 2) : "n/a"));
    }
    lines.push_back("ELO_PER_DOUBLING=" + slope_text(elo_per_doubling()) + aborted_key());
    lines.push_back("ELO_PER_PLY=" + slope_text(elo_per_ply()));
    return lines;
}

std::string OddsStandings::progress() const {
    return fmt::format("{}  Elo a doubling {}", games_text(), slope_text(elo_per_doubling()));
}

Lines OddsStandings::panel() const {
    Lines lines{progress()};
    for (const Row& row : rows()) {
        lines.push_back(fmt::format("x{:<5g} +{} ={} -{}   Elo {}", row.ratio, row.tally.wins, row.tally.draws,
                                    row.tally.losses, elo_text(row.gain)));
    }
    return lines;
}

Lines OddsStandings::warnings() const {
    Lines lines = Standings::warnings();
    for (const Matchup matchup : matchups(config())) {
        if (const auto odds = odds_warning(matchup)) lines.push_back(*odds);
    }
    for (const Row& row : rows()) {
        if (row.gain && !(std::isfinite(row.gain->elo_error) && row.gain->elo_error > 0)) {
            lines.push_back(fmt::format("ratio {:g} is left out of the fit: its games give no interval", row.ratio));
        }
    }
    return lines;
}

void OddsStandings::describe(Json& json) const {
    Json& ratios = json["ratios"] = Json::array();
    for (const Row& row : rows()) {
        ratios.push_back(tally_json(row.tally, model()));
        ratios.back().update({{"ratio", row.ratio},
                              {"odds_measured", or_null(row.measured_ratio)},
                              {"depth_gain", or_null(row.depth_gain)}});
    }
    json["elo_per_doubling"] = slope_json(elo_per_doubling());
    json["elo_per_ply"] = slope_json(elo_per_ply());
}

}  // namespace assay::runner
