#include "kinds/odds/odds.hpp"

#include <cmath>

#include "journal/positions.hpp"

namespace assay::runner {
namespace {

std::optional<Measured> fit_elo(const std::vector<OddsState::Row>& rows, auto x_of) {
    std::vector<FitPoint> points;
    for (const OddsState::Row& row : rows) {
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

}  // namespace

void OddsState::add(Unit unit, std::span<const Points> points) {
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

std::vector<OddsState::Row> OddsState::rows() const {
    std::vector<Row> all;
    for (const Matchup matchup : gauntlet(totals_.config())) {
        Row& row = all.emplace_back();
        row.ratio = odds_.ratios[matchup.challenger - 1];
        row.tally = totals_.tally(matchup);
        row.gain = estimate(row.tally, totals_.model());
        row.measured_ratio = totals_.measured_odds(matchup);
        const auto found = depth_gains_.find(matchup.challenger);
        if (found != depth_gains_.end() && found->second.moves > 0) {
            row.depth_gain = static_cast<double>(found->second.plies) / static_cast<double>(found->second.moves);
        }
    }
    return all;
}

std::optional<Measured> OddsState::elo_per_doubling() const {
    return fit_elo(rows(), [](const Row& row) { return std::log2(row.measured_ratio.value_or(row.ratio)); });
}

std::optional<Measured> OddsState::elo_per_ply() const {
    return fit_elo(rows(), [](const Row& row) { return row.depth_gain; });
}

std::unique_ptr<Schedule> schedule_of(const OddsState& state, OpeningSampler& pools, Console& console) {
    const RunConfig& config = state.totals().config();
    return std::make_unique<PoolSchedule>(config, gauntlet(config), pools, console);
}

}  // namespace assay::runner
