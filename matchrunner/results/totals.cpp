#include "results/totals.hpp"

#include <algorithm>
#include <stdexcept>

#include "board/random.hpp"
#include "journal/positions.hpp"
#include "results/ending.hpp"
#include "results/search_sums.hpp"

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

/// Of who played, from where, and every move.
Key game_key(const GameRecord& record) {
    Key key = std::hash<std::string>()(record.start.fen);
    const auto mix = [&key](Key value) { key = Random(key ^ value).next(); };
    for (const int engine : record.engines) mix(engine);
    for (const Move move : record.start.moves) mix(move.bits());
    for (const MoveRecord& move : record.moves) mix(move.move.bits());
    return key;
}

bool both_see_one_winner(const GameRecord& record) {
    const auto leader = [&record](std::size_t plies_ago) {
        if (record.moves.size() < plies_ago) return 0;
        const EngineScore score = record.moves[record.moves.size() - plies_ago].score.value_or(EngineScore());
        const bool is_decisive = score.kind != EngineScore::Kind::centipawns || std::abs(score.value) >= decisive_lead;
        return !is_decisive ? 0 : score.value > 0 ? 1 : -1;
    };
    return leader(1) != 0 && leader(1) == -leader(2);
}

}  // namespace

SearchSample search_sample(const MoveRecord& move) {
    // Engines cut their time to whole milliseconds. The runner's clock is finer, and is used where the two agree.
    const Duration reported = move.search_time.value_or(Duration::zero());
    const bool agrees = move.elapsed >= reported && move.elapsed - reported < std::chrono::milliseconds(1);
    const double seconds = to_seconds(agrees || reported <= Duration::zero() ? move.elapsed : reported);
    return {move.depth, move.nodes, seconds, move.node_growth, move.first_move_beta};
}

Totals::Totals(const RunConfig& config, const RunProgress& progress, Repeats repeats)
    : config_(config),
      progress_(progress),
      model_(model_of(config)),
      engines_(config.engines.size()),
      history_(config.engines.size()) {
    if (repeats == Repeats::set_apart && config.rules.convention == Convention::own) units_seen_.emplace();
}

std::vector<Points> Totals::add(Unit unit) {
    std::vector<Points> points;
    for (const GameRecord& record : unit) {
        count_ending(record);
        if (const auto result = counted_result(record, config_)) points.push_back(challenger_points(record, *result));
    }
    if (points.size() != unit.size() || set_apart_if_repeated(unit)) points.clear();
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

bool Totals::set_apart_if_repeated(Unit unit) {
    // A list of bare results has no moves to tell its games apart by.
    if (!units_seen_ || unit.front().moves.empty()) return false;
    Key key = 0;
    for (const GameRecord& record : unit) key += game_key(record);
    const bool is_new = units_seen_->insert(key);
    repeated_units_in_a_row_ = is_new ? 0 : repeated_units_in_a_row_ + 1;
    if (!is_new) repeated_ += std::ssize(unit);
    return !is_new;
}

void Totals::count_ending(const GameRecord& record) {
    ++games_;
    ++endings_[ending_name(record.ending)];
    const auto engine_of = [&](Colour side) -> EngineTotals& { return engines_[record.engines[index_of(side)]]; };
    for (const Colour side : both_colours) engine_of(side).overruns += record.overruns[index_of(side)];
    if (const auto* fault = std::get_if<Fault>(&record.ending)) {
        if (fault->kind != FaultKind::unfinished) ++engine_of(fault->side).faults;
        if (!counted_result(record, config_)) ++aborted_;
        if (record.number == progress_.streak_from) streak_ = 0;
        const bool is_too_long = ++streak_ >= most_faults_in_a_row && config_.rules.convention == Convention::own;
        if (is_too_long || (config_.scoring.stops_on_crash && is_crash_or_hang(*fault))) streak_end_ = record.number;
        return;
    }
    streak_ = 0;
    const auto& result = std::get<Result>(record.ending);
    if (result.termination == Termination::max_plies && both_see_one_winner(record)) ++capped_while_decided_;
    if (result.termination != Termination::time_forfeit) return;
    if (result.winner) {
        ++engine_of(~*result.winner).time_losses;
    } else {
        const Colour opener = first_mover(record.start);
        ++engine_of(record.moves.size() % 2 == 0 ? opener : ~opener).time_draws;
    }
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
    add_search_sums(engines_[record.engines[0]].search, record);
}

bool Totals::has_fault_streak() const {
    return streak_end_ && *streak_end_ >= progress_.streak_from;
}

Tally Totals::tally(Matchup matchup) const {
    const auto found = tallies_.find(matchup);
    return found == tallies_.end() ? Tally{} : found->second;
}

std::optional<double> Totals::measured_odds(Matchup matchup) const {
    if (config_.engines[matchup.challenger].limits.index() != config_.engines[matchup.defender].limits.index())
        return std::nullopt;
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
