#include "results/totals.hpp"

#include <algorithm>
#include <stdexcept>

#include "journal/positions.hpp"
#include "results/ending.hpp"

namespace assay::runner {
namespace {

StatisticalModel model_of(const RunConfig& config) {
    const std::optional<StatisticalModel> model = parse_statistical_model(config.scoring.model);
    if (!model) throw std::runtime_error("unknown statistical model \"" + config.scoring.model + '"');
    return *model;
}

Points challenger_points(const GameRecord& record, const Result& result) {
    if (!result.winner) return Points::draw;
    const Colour challenger = record.engines[0] >= record.engines[1] ? Colour::white : Colour::black;
    return *result.winner == challenger ? Points::win : Points::loss;
}

}  // namespace

SearchSample search_sample(const MoveRecord& move) {
    // Engines cut their time to whole milliseconds. The runner's clock is finer, and is used where the two agree.
    const Duration reported = move.search_time.value_or(Duration::zero());
    const bool agrees = move.elapsed >= reported && move.elapsed - reported < std::chrono::milliseconds(1);
    const double seconds = to_seconds(agrees || reported <= Duration::zero() ? move.elapsed : reported);
    return {move.depth, move.nodes, seconds, move.node_growth, move.first_move_beta};
}

Totals::Totals(const RunConfig& config, const RunProgress& progress)
    : config_(config),
      progress_(progress),
      model_(model_of(config)),
      engines_(config.engines.size()),
      history_(config.engines.size()) {}

std::vector<Points> Totals::add(Unit unit) {
    std::vector<Points> points;
    for (const GameRecord& record : unit) {
        count_ending(record);
        if (const auto result = counted_result(record, config_)) points.push_back(challenger_points(record, *result));
    }
    if (points.size() != unit.size()) points.clear();
    if (points.empty()) {
        history_.add(unit, nullptr);
    } else {
        const auto [defender, challenger] = std::minmax(unit[0].engines[0], unit[0].engines[1]);
        Tally& tally = tallies_[{defender, challenger}];
        points.size() == 2 ? tally.add_pair(points[0], points[1]) : tally.add_game(points[0]);
        history_.add(unit, &tally);
    }
    for (std::size_t game = 0; game < points.size(); ++game) {
        add_searches(unit[game]);
        hosts_.add(unit[game], points[game]);
    }
    return points;
}

void Totals::count_ending(const GameRecord& record) {
    ++games_;
    ++endings_[ending_name(record.ending)];
    const auto engine_of = [&](Colour side) -> EngineTotals& { return engines_[record.engines[index_of(side)]]; };
    for (const Colour side : both_colours) engine_of(side).overruns += record.overruns[index_of(side)];
    if (const auto* fault = std::get_if<Fault>(&record.ending)) {
        if (fault->kind != FaultKind::unfinished) ++engine_of(fault->side).faults;
        if (!config_.scoring.forfeit_faults) ++aborted_;
        if (record.number == progress_.streak_from) streak_ = 0;
        if (++streak_ >= most_faults_in_a_row) streak_end_ = record.number;
        return;
    }
    streak_ = 0;
    const auto& result = std::get<Result>(record.ending);
    if (result.termination == Termination::time_forfeit && result.winner) ++engine_of(~*result.winner).time_losses;
}

void Totals::add_searches(const GameRecord& record) {
    const Colour opener = first_mover(record.start);
    std::vector<SearchSample> samples;
    for (const Colour side : both_colours) {
        EngineTotals& engine = engines_[record.engines[index_of(side)]];
        samples.clear();
        for (std::size_t ply = side == opener ? 0 : 1; ply < record.moves.size(); ply += 2) {
            samples.push_back(search_sample(record.moves[ply]));
            engine.seconds += to_seconds(record.moves[ply].elapsed);
        }
        engine.search.add_game(samples);
    }
}

bool Totals::has_fault_streak() const {
    return streak_end_ && *streak_end_ >= progress_.streak_from;
}

Tally Totals::tally(Matchup matchup) const {
    const auto found = tallies_.find(matchup);
    return found == tallies_.end() ? Tally{} : found->second;
}

std::optional<double> Totals::measured_odds(Matchup matchup) const {
    const auto spent_a_move = [this](int place) {
        const EngineTotals& engine = engines_[place];
        const bool by_nodes = std::holds_alternative<FixedNodes>(config_.engines[place].limits);
        const double spent = by_nodes ? static_cast<double>(engine.search.nodes().value_or(0)) : engine.seconds;
        return spent > 0 ? spent / static_cast<double>(engine.search.plies()) : 0.0;
    };
    const double challenger = spent_a_move(matchup.challenger);
    const double defender = spent_a_move(matchup.defender);
    return challenger > 0 && defender > 0 ? std::optional(challenger / defender) : std::nullopt;
}

}  // namespace assay::runner
