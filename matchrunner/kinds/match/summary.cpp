#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "kinds/common_summary.hpp"
#include "kinds/match/match.hpp"
#include "report/description.hpp"
#include "report/json.hpp"
#include "report/text.hpp"

namespace assay::runner {
namespace {

bool has_odds(const RunConfig& config) {
    return config.engines[head_engine].limits != config.engines[candidate_engine].limits;
}

std::string match_time_control(const RunConfig& config) {
    return time_control_key(config.engines[head_engine].limits, config.engines[candidate_engine].limits);
}

std::string normalized_elo_text(const std::optional<Estimate>& gain, const Tally& games) {
    if (!gain || !gain->normalized_elo) return "n/a";
    // It is a score in units of its own deviation, so its error depends on nothing but the number of games.
    return interval_text(*gain->normalized_elo,
                         z95 * 2 * elo_per_logit / std::sqrt(static_cast<double>(games.games())));
}

/// In the layout that OpenBench has made usual.
Lines digest_of(const MatchState& state, Verdict verdict, RunState run_state) {
    const RunConfig& config = state.totals().config();
    const Tally games = state.tally();
    const std::optional<Estimate> gain = estimate(games, state.totals().model());
    Lines lines{fmt::format("Test  | {}: {}", title_of(config),
                            run_state == RunState::running ? "RUNNING" : to_string(verdict)),
                gain ? fmt::format("Elo   | {:.2f} +- {:.2f} (95%)", gain->elo + 0.0, gain->elo_error) : "Elo   | n/a",
                fmt::format("{}  | {}", state.sprt() ? "SPRT" : "Conf", match_time_control(config))};
    if (!config.is_imported())
        lines.back() += fmt::format(" Threads={} Hash={}MB", threads_text(config), hash_text(config));
    if (const std::optional<Sprt>& sprt = state.sprt()) {
        lines.push_back(
            fmt::format("LLR   | {:.2f} ({:.2f}, {:.2f}) [{:.2f}, {:.2f}] {}", state.llr(), sprt->lower_bound(),
                        sprt->upper_bound(), sprt->elo0, sprt->elo1,
                        state.totals().model() == StatisticalModel::normalized ? "normalized" : "logistic"));
    }
    lines.push_back(
        fmt::format("Games | N: {} W: {} L: {} D: {}", games.games(), games.wins, games.losses, games.draws));
    if (config.paired) lines.push_back(fmt::format("Penta | [{}]", fmt::join(games.pairs, ", ")));
    return lines;
}

std::string result_line(const MatchState& state, Verdict verdict) {
    const Totals& totals = state.totals();
    const Tally games = state.tally();
    const std::optional<Estimate> gain = estimate(games, totals.model());
    std::string line =
        fmt::format("CANDIDATE_SCORE={} GAMES={} WINS={} DRAWS={} LOSSES={} ELO={} LOWER95={} TC={}",
                    gain ? fixed_text(gain->score, 4) : "n/a", games.games(), games.wins, games.draws, games.losses,
                    elo_text(gain), gain ? fixed_text(gain->lower95, 4) : "n/a", match_time_control(totals.config()));
    if (const std::optional<Sprt>& sprt = state.sprt()) {
        line += fmt::format(" SPRT={} LLR={} BOUNDS=[{:.3f},{:.3f}] ELO0={} ELO1={}",
                            to_string(decide(state.llr(), *sprt)), signed_text(state.llr(), 3), sprt->lower_bound(),
                            sprt->upper_bound(), decimal(sprt->elo0), decimal(sprt->elo1));
    }
    line += fmt::format("{} MODEL={}", aborted_key(totals), to_string(totals.model()));
    if (totals.config().paired) line += fmt::format(" PTNML=[{}]", fmt::join(games.pairs, ","));
    line += fmt::format(" VERDICT={}", to_string(verdict));
    if (has_odds(totals.config())) line += " ODDS_MEASURED=" + fixed_text(totals.measured_odds(the_match), 2);
    return fmt::format("{}{} NELO={} LOS={}", line, repeated_key(totals), normalized_elo_text(gain, games),
                       gain ? fixed_text(100 * gain->los, 1) + '%' : "n/a");
}

void add_match_warnings(const MatchState& state, Summary& summary) {
    const Totals& totals = state.totals();
    const Tally games = state.tally();
    const std::int64_t max_faults = totals.config().scoring.max_faults;
    Lines& lines = summary.warnings;
    if (const auto odds = odds_warning(totals, the_match); odds && has_odds(totals.config())) lines.push_back(*odds);
    if (state.identical_pairs() > 0 && state.identical_pairs() == games.pair_count()) {
        lines.emplace_back("both games of every pair were the same game: the two engines play identically");
    }
    if (summary.verdict == Verdict::invalid && totals.aborted() > max_faults) {
        lines.push_back(fmt::format("the verdict is INVALID: {} aborted, and --max-faults allows {}",
                                    counted(totals.aborted(), "game"), max_faults));
    }
    if (summary.verdict != Verdict::inconclusive || state.sprt() || yields_only_repeats(totals)) return;
    if (summary.state != RunState::finished) {
        lines.push_back(fmt::format("there is no verdict before the end: LOWER95 holds only at the {} fixed beforehand",
                                    counted(totals.config().games, "game")));
    } else if (is_too_short_to_judge(games)) {
        lines.push_back(fmt::format("a verdict takes at least {} games", 2 * fewest_pairs_to_judge));
    } else {
        lines.emplace_back("every opening was tied, which gives no verdict");
    }
}

Json match_figures(const MatchState& state, Verdict verdict) {
    const Totals& totals = state.totals();
    Json json = tally_json(state.tally(), totals.model());
    json["time_control"] = match_time_control(totals.config());
    json["verdict"] = to_string(verdict);
    json["identical_pairs"] = state.identical_pairs();
    if (has_odds(totals.config())) json["odds_measured"] = or_null(totals.measured_odds(the_match));
    if (state.sprt()) json["sprt"] = sprt_json(*state.sprt(), state.llr());
    return json;
}

}  // namespace

Summary summarise(const MatchState& state, RunState run_state) {
    return summarise(state, run_state, state.verdict(run_state));
}

Summary summarise(const MatchState& state, RunState run_state, Verdict verdict) {
    const Totals& totals = state.totals();
    const std::vector<Entrant>& engines = totals.config().engines;
    Summary summary = common_summary(totals, run_state);
    summary.verdict = verdict;
    summary.heading = time_control_line(engines[head_engine].limits, engines[candidate_engine].limits);
    summary.lines = {result_line(state, verdict),
                     "CANDIDATE_STATS: " + search_text(totals.engines()[candidate_engine].search),
                     "HEAD_STATS:      " + search_text(totals.engines()[head_engine].search)};
    summary.figures = match_figures(state, verdict);
    summary.digest = digest_of(state, verdict, run_state);
    add_match_warnings(state, summary);
    return summary;
}

Status status_of(const MatchState& state) {
    const Totals& totals = state.totals();
    const Tally games = state.tally();
    const std::optional<Estimate> gain = estimate(games, totals.model());
    const std::string record = fmt::format("+{} ={} -{}", games.wins, games.draws, games.losses);
    Status status = common_status(totals, totals.config().games);
    status.line += fmt::format("  {}  Elo {}", record, elo_text(gain));
    status.panel[0] += "   " + record;
    if (totals.config().paired) status.panel[0] += fmt::format("   pairs [{}]", fmt::join(games.pairs, " "));
    status.panel.push_back(gain ? fmt::format("Elo {}   score {:.1f}%   lower95 {:.1f}%   LOS {:.1f}%", elo_text(gain),
                                              100 * gain->score, 100 * gain->lower95, 100 * gain->los)
                                : "Elo n/a");
    status.sprt = state.sprt();
    if (!status.sprt) return status;
    status.line += "  LLR " + signed_text(state.llr(), 2);
    status.panel.push_back(llr_gauge(state.llr(), *status.sprt));
    status.work.left = std::min(status.work.left, expected_games_left(games, *status.sprt, totals.model()));
    return status;
}

}  // namespace assay::runner
