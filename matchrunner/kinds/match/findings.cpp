#include <algorithm>
#include <cmath>

#include "kinds/match/match.hpp"
#include "report/description.hpp"
#include "support/plot.hpp"

namespace assay::runner {
namespace {

using namespace html;

std::string sprt_sentence(const MatchState& match, const std::string& candidate, const std::string& head,
                          RunState state) {
    const Sprt& sprt = *match.sprt();
    const char* unit = match.totals().model() == StatisticalModel::normalized ? "normalized Elo" : "Elo";
    switch (decide(match.llr(), sprt)) {
        case SprtDecision::h1:
            if (sprt.elo0 == 0) return fmt::format("{} is stronger than {}.", candidate, head);
            if (sprt.elo0 < 0)
                return fmt::format("{} loses less than {:g} {} against {}.", candidate, -sprt.elo0, unit, head);
            return fmt::format("{} is more than {:g} {} stronger than {}.", candidate, sprt.elo0, unit, head);
        case SprtDecision::h0:
            if (sprt.elo1 == 0) return fmt::format("{} is weaker than {}.", candidate, head);
            if (sprt.elo1 < 0)
                return fmt::format("{} is more than {:g} {} weaker than {}.", candidate, -sprt.elo1, unit, head);
            return fmt::format("{} does not gain {:g} {} on {}.", candidate, sprt.elo1, unit, head);
        default:
            return fmt::format("The games {} tell whether {} gains {:g} or {:g} {} on {}.",
                               state == RunState::running ? "cannot yet" : "were too few to", candidate, sprt.elo0,
                               sprt.elo1, unit, head);
    }
}

std::string verdict_sentence(const MatchState& match, const Summary& summary) {
    const RunState state = summary.state;
    const std::string& candidate = match.totals().engine_name(candidate_engine);
    const std::string& head = match.totals().engine_name(head_engine);
    const std::optional<Estimate> gain = estimate(match.tally(), match.totals().model());
    if (summary.verdict == Verdict::invalid) return "Too many games ended in a fault for the result to be trusted.";
    if (!gain) return "No game has been scored.";
    if (yields_only_repeats(match.totals())) return "The games only repeat earlier ones, so there is no verdict.";
    if (match.sprt()) return sprt_sentence(match, candidate, head, state);
    if (state != RunState::finished) {
        return fmt::format("So far {} scores {} against {}.", candidate, percent(gain->score), head);
    }
    if (summary.verdict == Verdict::pass) return fmt::format("{} is stronger than {}.", candidate, head);
    if (summary.verdict == Verdict::fail) {
        return fmt::format("{} {} than {}.", candidate,
                           gain->upper95 < 0.5 ? "is weaker" : "was not shown to be stronger", head);
    }
    if (is_too_short_to_judge(match.tally())) return "There are too few games for a verdict.";
    return fmt::format("Every opening was tied, so the games cannot tell {} from {}.", candidate, head);
}

Markup match_tiles(const MatchState& match) {
    const Tally games = match.tally();
    const std::optional<Estimate> gain = estimate(games, match.totals().model());
    if (!gain) return {};
    const auto& engines = match.totals().config().engines;
    Markup tiles = tile("Elo", with_error(gain->elo, gain->elo_error), "95% interval") +
                   tile("Score", percent(gain->score),
                        fmt::format("+{} ={} −{}", grouped(games.wins), grouped(games.draws), grouped(games.losses)));
    if (const auto& sprt = match.sprt()) {
        tiles +=
            tile("LLR", signed_figure(match.llr(), 2),
                 fmt::format("{} SPRT, {:g} against {:g}", to_string(match.totals().model()), sprt->elo0, sprt->elo1));
    } else {
        tiles += tile("Likely stronger", chance(gain->los), "score at least " + percent(gain->lower95));
    }
    const Limits& head = engines[head_engine].limits;
    const Limits& candidate = engines[candidate_engine].limits;
    return tiles + tile("Limit", limit_text(candidate), head == candidate ? "for both" : "against " + limit_text(head));
}

std::vector<Tally> history_of(const MatchState& match) {
    std::vector<Tally> history = match.totals().history().tallies();
    if (!history.empty() && history.back() != match.tally()) history.push_back(match.tally());
    return history;
}

Markup elo_chart(const MatchState& match) {
    const auto games = static_cast<double>(match.tally().games());
    std::vector<Point> middle;
    std::vector<Point> lower;
    std::vector<Point> upper;
    Range range;
    for (const Tally& tally : history_of(match)) {
        const Estimate gain = *estimate(tally, match.totals().model());
        const auto x = static_cast<double>(tally.games());
        if (!std::isfinite(gain.elo)) continue;
        middle.push_back({x, gain.elo});
        lower.push_back({x, elo_from_score(gain.lower95)});
        upper.push_back({x, elo_from_score(gain.upper95)});
        // The first games swing so widely that they would flatten the rest.
        if (x < games / 5) continue;
        for (const double elo : {gain.elo, lower.back().y, upper.back().y}) range.include(elo);
    }
    if (middle.size() < 2) return {};
    Plot plot({0, games}, (range.high > range.low ? range : Range{-10, 10}).padded());
    plot.value_axis();
    plot.count_axis("games");
    plot.band(lower, upper, "s0");
    plot.line(middle, "s0");
    return card("Elo", "The estimate as the games came in, with its 95% interval.", plot.svg("Elo by games played"));
}

}  // namespace

Markup llr_chart(const MatchState& match, std::string_view title) {
    const Sprt& sprt = *match.sprt();
    Range range{sprt.lower_bound(), sprt.upper_bound()};
    std::vector<Point> path{{0, 0}};
    for (const Tally& tally : history_of(match)) {
        path.push_back({static_cast<double>(tally.games()), log_likelihood_ratio(tally, sprt, match.totals().model())});
        range.include(path.back().y);
    }
    Plot plot({0, path.back().x}, range.padded(0.12));
    plot.value_axis();
    plot.count_axis("games");
    plot.level(sprt.upper_bound(), fmt::format("H1: {:g} Elo", sprt.elo1), "good");
    plot.level(sprt.lower_bound(), fmt::format("H0: {:g} Elo", sprt.elo0), "bad");
    plot.line(path, "s0");
    return card(title, "The test ends when the line reaches a bound.", plot.svg("LLR by games played"));
}

Findings findings_of(const MatchState& state, const Summary& summary) {
    const std::string& candidate = state.totals().engine_name(candidate_engine);
    Findings findings{title_of(state.totals().config()), verdict_sentence(state, summary), match_tiles(state)};
    findings.has_candidate = true;
    const Tally games = state.tally();
    if (state.sprt() && games.games() > 0) findings.charts += llr_chart(state, "Log-likelihood ratio");
    findings.charts += elo_chart(state);
    findings.charts +=
        games.is_paired()
            ? card("Pairs", fmt::format("Points that {} took from the two games of an opening.", candidate),
                   outcome_chart(games.pairs, {"0", "½", "1", "1½", "2"}))
            : card("Games", fmt::format("For {}.", candidate),
                   outcome_chart(std::array{games.losses, games.draws, games.wins}, {"Lost", "Drawn", "Won"}));
    return findings;
}

}  // namespace assay::runner
