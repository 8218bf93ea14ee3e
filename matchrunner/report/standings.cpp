#include "report/standings.hpp"

#include <fmt/format.h>

#include <cmath>

#include "journal/positions.hpp"
#include "report/ending.hpp"
#include "report/match_standings.hpp"
#include "report/odds_standings.hpp"
#include "report/selfplay_standings.hpp"
#include "report/spsa_standings.hpp"
#include "report/tournament_standings.hpp"

namespace assay::runner {
namespace {

constexpr double odds_tolerance = 0.25;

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

/// The nodes or seconds that a limit allows for a typical move.
double allowance(const Limits& limits) {
    if (const auto* fixed = std::get_if<FixedNodes>(&limits)) return static_cast<double>(fixed->nodes);
    return typical_move_seconds(limits).value_or(0);
}

}  // namespace

SearchSample search_sample(const MoveRecord& move) {
    // Engines cut their time to whole milliseconds. The runner's clock is finer, and is used where the two agree.
    const Duration reported = move.search_time.value_or(Duration::zero());
    const bool agrees = move.elapsed >= reported && move.elapsed - reported < std::chrono::milliseconds(1);
    const double seconds = to_seconds(agrees || reported <= Duration::zero() ? move.elapsed : reported);
    return {move.depth, move.nodes, seconds, move.node_growth, move.first_move_beta};
}

std::unique_ptr<Standings> make_standings(const RunConfig& config) {
    switch (config.kind) {
        case RunKind::selfplay: return std::make_unique<SelfplayStandings>(config);
        case RunKind::odds: return std::make_unique<OddsStandings>(config);
        case RunKind::tournament: return std::make_unique<TournamentStandings>(config);
        case RunKind::spsa: return std::make_unique<SpsaStandings>(config);
        case RunKind::match: break;
    }
    return std::make_unique<MatchStandings>(config);
}

Standings::Standings(const RunConfig& config)
    : config_(config),
      model_(model_of(config)),
      planned_(planned_games(config)),
      engines_(config.engines.size()),
      chronicle_(config.engines.size()) {}

void Standings::add(Unit unit) {
    std::vector<Points> points;
    for (const GameRecord& record : unit) {
        count_ending(record);
        if (const auto result = counted_result(record, config_)) points.push_back(challenger_points(record, *result));
    }
    if (points.size() != unit.size()) points.clear();
    if (points.empty()) {
        chronicle_.add(unit, nullptr);
    } else {
        const auto [defender, challenger] = std::minmax(unit[0].engines[0], unit[0].engines[1]);
        Tally& tally = tallies_[{defender, challenger}];
        points.size() == 2 ? tally.add_pair(points[0], points[1]) : tally.add_game(points[0]);
        chronicle_.add(unit, &tally);
    }
    for (std::size_t game = 0; game < points.size(); ++game) {
        add_searches(unit[game]);
        hosts_.add(unit[game], points[game]);
    }
    add_to_kind(unit, points);
}

void Standings::count_ending(const GameRecord& record) {
    ++games_;
    ++endings_[ending_name(record.ending)];
    const auto engine_of = [&](Colour side) -> EngineTotals& { return engines_[record.engines[index_of(side)]]; };
    for (const Colour side : both_colours) engine_of(side).overruns += record.overruns[index_of(side)];
    if (const auto* fault = std::get_if<Fault>(&record.ending)) {
        if (fault->kind != FaultKind::unfinished) ++engine_of(fault->side).faults;
        if (!config_.scoring.forfeit_faults) ++aborted_;
        if (record.number == config_.scoring.streak_from) streak_ = 0;
        if (++streak_ >= most_faults_in_a_row) streak_end_ = record.number;
        return;
    }
    streak_ = 0;
    const auto& result = std::get<Result>(record.ending);
    if (result.termination == Termination::time_forfeit && result.winner) ++engine_of(~*result.winner).time_losses;
}

void Standings::add_searches(const GameRecord& record) {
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

bool Standings::has_fault_streak() const {
    return streak_end_ && *streak_end_ >= config_.scoring.streak_from;
}

bool Standings::has_too_many_faults() const {
    return aborted_ > config_.scoring.max_faults || has_fault_streak();
}

std::optional<Standings::Stop> Standings::stop() const {
    if (config_.scoring.gate && aborted_ > config_.scoring.max_faults) return Stop::too_many_faults;
    if (has_fault_streak()) return Stop::fault_streak;
    if (config_.possible_games && games_ >= *config_.possible_games) return Stop::concluded;
    return stop_of_kind();
}

std::optional<Standings::Stop> Standings::stop_of_kind() const {
    return games_ >= planned_ ? std::optional(Stop::concluded) : std::nullopt;
}

Headway Standings::headway() const {
    return {static_cast<double>(games_), static_cast<double>(target() - games_)};
}

Tally Standings::tally(Matchup matchup) const {
    const auto found = tallies_.find(matchup);
    return found == tallies_.end() ? Tally{} : found->second;
}

std::optional<double> Standings::measured_odds(Matchup matchup) const {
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

std::optional<std::string> Standings::odds_warning(Matchup matchup) const {
    const std::optional<double> measured = measured_odds(matchup);
    const Entrant& challenger = config_.engines[matchup.challenger];
    const double asked = allowance(challenger.limits) / allowance(config_.engines[matchup.defender].limits);
    if (!measured || !std::isfinite(asked) || std::abs(*measured / asked - 1) <= odds_tolerance) return std::nullopt;
    return fmt::format("{} was given odds of {:.2f} but used {:.2f}: {}", challenger.spec.name, asked, *measured,
                       depends_on_time(challenger.limits) ? "some engines cut a time to whole seconds, or stop early"
                                                          : "an engine does not keep to its nodes");
}

std::string Standings::heading() const {
    return time_control_line(config_.engines[0].limits, config_.engines[0].limits);
}

std::string Standings::aborted_key() const {
    return aborted_ > 0 ? fmt::format(" ABORTED={}", aborted_) : "";
}

std::string Standings::games_text() const {
    return fmt::format("{}/{} games{}", games_, target(), aborted_ > 0 ? fmt::format(" ({} aborted)", aborted_) : "");
}

Lines Standings::warnings() const {
    Lines lines = hosts_.warnings();
    for (std::size_t place = 0; place < engines_.size(); ++place) {
        const EngineTotals& engine = engines_[place];
        const std::string& name = config_.engines[place].spec.name;
        if (engine.overruns > 0) {
            lines.push_back(fmt::format("{} overran its time on {}", name, counted(engine.overruns, "move")));
        }
        if (engine.time_losses > 0) {
            lines.push_back(fmt::format("{} lost {} on time", name, counted(engine.time_losses, "game")));
        }
        if (engine.faults > 0) {
            lines.push_back(fmt::format("{} faulted in {}, {}", name, counted(engine.faults, "game"),
                                        config_.scoring.forfeit_faults ? "scored as lost" : "left unscored"));
        }
    }
    return lines;
}

}  // namespace assay::runner
