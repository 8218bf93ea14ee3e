#include "report/match_standings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "report/json_parts.hpp"

namespace assay::runner {
namespace {

constexpr Matchup the_match{head_engine, candidate_engine};

std::string llr_gauge(double llr, const Sprt& sprt) {
    constexpr int cells = 31;
    const auto cell_of = [&sprt](double value) {
        const double share = (value - sprt.lower_bound()) / (sprt.upper_bound() - sprt.lower_bound());
        return static_cast<std::size_t>(std::lround(std::clamp(share, 0.0, 1.0) * (cells - 1)));
    };
    const std::size_t zero = cell_of(0);
    const std::size_t mark = cell_of(llr);
    std::string gauge(cells, '.');
    for (std::size_t cell = std::min(zero, mark); cell <= std::max(zero, mark); ++cell) gauge[cell] = '=';
    gauge[zero] = '|';
    gauge[mark] = '#';
    return fmt::format("LLR {}   H0 {:.2f} [{}] {:+.2f} H1", signed_text(llr, 2), sprt.lower_bound(), gauge,
                       sprt.upper_bound());
}

}  // namespace

std::optional<Sprt> sprt_of(const RunConfig& config) {
    const std::optional<SprtConfig>& test = config.scoring.sprt;
    return test ? std::optional(Sprt{test->elo0, test->elo1, test->alpha, test->beta}) : std::nullopt;
}

MatchStandings::MatchStandings(const RunConfig& config) : Standings(config), sprt_(sprt_of(config)) {}

void MatchStandings::add_to_kind(Unit unit, std::span<const Points> points) {
    if (points.empty()) return;
    if (sprt_) llr_ = log_likelihood_ratio(result(), *sprt_, model());
    if (unit.size() == 2 && !unit[0].moves.empty() &&
        std::ranges::equal(unit[0].moves, unit[1].moves, {}, &MoveRecord::move, &MoveRecord::move)) {
        ++identical_pairs_;
    }
}

bool MatchStandings::has_odds() const {
    return config().engines[head_engine].limits != config().engines[candidate_engine].limits;
}

std::string MatchStandings::time_control() const {
    return time_control_key(config().engines[head_engine].limits, config().engines[candidate_engine].limits);
}

std::optional<Standings::Stop> MatchStandings::stop_of_kind() const {
    if (sprt_ && decide(llr_, *sprt_) != SprtDecision::inconclusive) return Stop::concluded;
    return Standings::stop_of_kind();
}

std::optional<Verdict> MatchStandings::verdict() const {
    return judge(result(), model(), sprt_, has_too_many_faults());
}

std::string MatchStandings::heading() const {
    return time_control_line(config().engines[head_engine].limits, config().engines[candidate_engine].limits);
}

Lines MatchStandings::summary() const {
    const Tally games = result();
    const std::optional<Estimate> gain = estimate(games, model());
    std::string line =
        fmt::format("CANDIDATE_SCORE={} GAMES={} WINS={} DRAWS={} LOSSES={} ELO={} LOWER95={} TC={}",
                    gain ? fixed_text(gain->score, 4) : "n/a", games.games(), games.wins, games.draws, games.losses,
                    elo_text(gain), gain ? fixed_text(gain->lower95, 4) : "n/a", time_control());
    if (sprt_) {
        line += fmt::format(" SPRT={} LLR={} BOUNDS=[{:.3f},{:.3f}] ELO0={} ELO1={}", to_string(decide(llr_, *sprt_)),
                            signed_text(llr_, 3), sprt_->lower_bound(), sprt_->upper_bound(), decimal(sprt_->elo0),
                            decimal(sprt_->elo1));
    }
    line += fmt::format("{} MODEL={}", aborted_key(), to_string(model()));
    if (config().paired) line += fmt::format(" PTNML=[{}]", fmt::join(games.pairs, ","));
    line += fmt::format(" VERDICT={}", to_string(*verdict()));
    if (has_odds()) line += " ODDS_MEASURED=" + fixed_text(measured_odds(the_match), 2);
    return {line, "CANDIDATE_STATS: " + search_text(engines()[candidate_engine].search),
            "HEAD_STATS:      " + search_text(engines()[head_engine].search)};
}

std::string MatchStandings::progress() const {
    const Tally games = result();
    return fmt::format("{}  +{} ={} -{}  Elo {}{}", games_text(), games.wins, games.draws, games.losses,
                       elo_text(estimate(games, model())), sprt_ ? "  LLR " + signed_text(llr_, 2) : "");
}

Lines MatchStandings::panel() const {
    const Tally games = result();
    Lines lines{fmt::format("{}   +{} ={} -{}", games_text(), games.wins, games.draws, games.losses)};
    if (config().paired) lines[0] += fmt::format("   pairs [{}]", fmt::join(games.pairs, " "));
    const std::optional<Estimate> gain = estimate(games, model());
    lines.push_back(gain ? fmt::format("Elo {}   score {:.1f}%   lower95 {:.1f}%   LOS {:.1f}%", elo_text(gain),
                                       100 * gain->score, 100 * gain->lower95, 100 * gain->los)
                         : "Elo n/a");
    if (sprt_) lines.push_back(llr_gauge(llr_, *sprt_));
    return lines;
}

Headway MatchStandings::headway() const {
    Headway headway = Standings::headway();
    if (sprt_) headway.left = std::min(headway.left, expected_games_left(result(), *sprt_, model()));
    return headway;
}

Lines MatchStandings::warnings() const {
    Lines lines = Standings::warnings();
    const Tally games = result();
    if (const auto odds = odds_warning(the_match); odds && has_odds()) lines.push_back(*odds);
    if (identical_pairs_ > 0 && identical_pairs_ == games.pair_count()) {
        lines.emplace_back("both games of every pair were the same game: the two engines play identically");
    }
    if (verdict() == Verdict::invalid && aborted() > config().scoring.max_faults) {
        lines.push_back(fmt::format("the verdict is INVALID: {} aborted, and --max-faults allows {}",
                                    counted(aborted(), "game"), config().scoring.max_faults));
    } else if (verdict() == Verdict::inconclusive && !sprt_) {
        lines.push_back(is_too_short_to_judge(games)
                            ? fmt::format("a verdict takes at least {} games", 2 * fewest_pairs_to_judge)
                            : "every opening was tied, which gives no verdict");
    }
    return lines;
}

void MatchStandings::describe(Json& json) const {
    json.update(tally_json(result(), model()));
    json["time_control"] = time_control();
    json["verdict"] = to_string(*verdict());
    json["identical_pairs"] = identical_pairs_;
    if (has_odds()) json["odds_measured"] = or_null(measured_odds(the_match));
    if (!sprt_) return;
    json["sprt"] = {{"decision", to_string(decide(llr_, *sprt_))},
                    {"llr", llr_},
                    {"bounds", {sprt_->lower_bound(), sprt_->upper_bound()}},
                    {"elo0", sprt_->elo0},
                    {"elo1", sprt_->elo1},
                    {"alpha", sprt_->alpha},
                    {"beta", sprt_->beta}};
}

}  // namespace assay::runner
