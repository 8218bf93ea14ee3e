#include "report/fastchess/results.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "report/fastchess/phrases.hpp"
#include "stats/samples.hpp"
#include "stats/sprt.hpp"

namespace assay::runner::fastchess {
namespace {

constexpr std::string_view block_rule = "--------------------------------------------------";

double ratio(std::int64_t part, std::int64_t whole) {
    return static_cast<double>(part) / static_cast<double>(whole);
}

/// By the plain formulas, which give "inf" and "nan" for a few one-sided games, as fastchess's do.
struct Figures {
    explicit Figures(const Tally& tally) {
        constexpr double z = 1.959963984540054;
        const auto elo_of = [](double points) { return -400 * std::log10(1 / points - 1); };
        const Samples samples = Samples::of(tally);
        const double error = std::sqrt(samples.variance() / samples.size());
        const double scale = 2 * elo_per_logit / std::sqrt(samples.variance() * samples.games_each());
        score = samples.mean();
        elo = elo_of(score);
        elo_error = (elo_of(score + z * error) - elo_of(score - z * error)) / 2;
        nelo = (score - 0.5) * scale;
        nelo_error = z * error * scale;
        los = std::erfc((0.5 - score) / error / std::numbers::sqrt2) / 2;
        draws = tally.is_paired() ? ratio(tally.pairs[2], tally.pair_count()) : ratio(tally.draws, tally.games());
    }

    double score, elo, elo_error, nelo, nelo_error, los, draws;
};

struct Test {
    Sprt sprt;
    double llr = 0;

    [[nodiscard]] double percent() const {
        return 100 * llr / std::abs(llr < 0 ? sprt.lower_bound() : sprt.upper_bound());
    }
    [[nodiscard]] std::string outcome() const {
        const SprtDecision decision = decide(llr, sprt);
        return decision == SprtDecision::inconclusive ? "" : fmt::format(" - {} was accepted", to_string(decision));
    }
};

Tally match_tally(const Totals& totals) {
    return totals.tally({head_engine, candidate_engine});
}

std::optional<Test> test_of(const Totals& totals) {
    const std::optional<SprtConfig>& test = totals.config().scoring.sprt;
    if (!test) return std::nullopt;
    const Sprt sprt{test->elo0, test->elo1, test->alpha, test->beta};
    return Test{sprt, log_likelihood_ratio(match_tally(totals), sprt, totals.model())};
}

Tally from_other_side(Tally tally) {
    std::swap(tally.wins, tally.losses);
    std::ranges::reverse(tally.pairs);
    return tally;
}

std::string match_heading(const RunConfig& config) {
    const auto both = [&config](const auto& describe) {
        const std::string first = describe(config.engines[candidate_engine]);
        const std::string second = describe(config.engines[head_engine]);
        return first == second ? first : first + " - " + second;
    };
    const auto fact = [&both](const char* name, const char* unit) {
        return both(
            [=](const Entrant& engine) { return engine.facts.contains(name) ? engine.facts.at(name) + unit : "NULL"; });
    };
    Lines terms{both([](const Entrant& engine) { return limit_phrase(engine.limits); }), fact("Threads", "t"),
                fact("Hash", "MB")};
    for (const FileStamp& book : config.openings.pools) terms.push_back(book.name());
    return fmt::format("Results of {} vs {} ({}):", config.engines[candidate_engine].spec.name,
                       config.engines[head_engine].spec.name, fmt::join(terms, ", "));
}

Lines match_block(const Totals& totals) {
    const Tally tally = match_tally(totals);
    const Figures figures(tally);
    const auto& pairs = tally.pairs;
    Lines lines{match_heading(totals.config()),
                fmt::format("Elo: {:.2f} +/- {:.2f}, nElo: {:.2f} +/- {:.2f}", figures.elo, figures.elo_error,
                            figures.nelo, figures.nelo_error),
                fmt::format("LOS: {:.2f} %, DrawRatio: {:.2f} %", 100 * figures.los, 100 * figures.draws)};
    if (tally.is_paired())
        lines.back() += fmt::format(", PairsRatio: {:.2f}", ratio(pairs[3] + pairs[4], pairs[0] + pairs[1]));
    lines.push_back(fmt::format("Games: {}, Wins: {}, Losses: {}, Draws: {}, Points: {:.1f} ({:.2f} %)", tally.games(),
                                tally.wins, tally.losses, tally.draws, ratio(2 * tally.wins + tally.draws, 2),
                                100 * figures.score));
    if (tally.is_paired()) {
        const std::int64_t both_drawn = (tally.draws - pairs[1] - pairs[3]) / 2;
        lines.push_back(fmt::format("Ptnml(0-2): [{}], WL/DD Ratio: {:.2f}", fmt::join(pairs, ", "),
                                    ratio(pairs[2] - both_drawn, both_drawn)));
    }
    if (const std::optional<Test> test = test_of(totals)) {
        lines.push_back(fmt::format("LLR: {:.2f} ({:.1f}%) ({:.2f}, {:.2f}) [{:.2f}, {:.2f}]", test->llr,
                                    test->percent(), test->sprt.lower_bound(), test->sprt.upper_bound(),
                                    test->sprt.elo0, test->sprt.elo1));
    }
    return lines;
}

Lines cutechess_match_block(const Totals& totals) {
    const Figures figures(match_tally(totals));
    Lines lines{fmt::format("Elo difference: {:.2f} +/- {:.2f}, LOS: {:.2f} %, DrawRatio: {:.2f} %", figures.elo,
                            figures.elo_error, 100 * figures.los, 100 * figures.draws)};
    if (const std::optional<Test> test = test_of(totals)) {
        lines.push_back(fmt::format("SPRT: llr {:.2f} ({:.1f}%), lbound {:.2f}, ubound {:.2f}{}", test->llr,
                                    test->percent(), test->sprt.lower_bound(), test->sprt.upper_bound(),
                                    test->outcome()));
    }
    return lines;
}

Lines tournament_table(const Totals& totals, bool shows_pairs) {
    std::map<int, Tally> by_engine;
    const auto credit = [&by_engine](int engine, const Tally& tally) {
        Tally& sum = by_engine[engine];
        sum.wins += tally.wins;
        sum.draws += tally.draws;
        sum.losses += tally.losses;
        std::ranges::transform(sum.pairs, tally.pairs, sum.pairs.begin(), std::plus());
    };
    for (const auto& [matchup, tally] : totals.tallies()) {
        credit(matchup.challenger, tally);
        credit(matchup.defender, from_other_side(tally));
    }
    std::vector<std::pair<int, Tally>> ranked(by_engine.begin(), by_engine.end());
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& row) { return Samples::of(row.second).mean(); });

    std::size_t width = 25;
    for (const Entrant& engine : totals.config().engines) width = std::max(width, engine.spec.name.size());
    Lines lines{fmt::format("Rank {:<{}} {:>10} {:>10} {:>10} {:>10} {:>10} {:>10} {:>10}", "Name", width, "Elo", "+/-",
                            "nElo", "+/-", "Games", "Score", "Draw")};
    if (shows_pairs) lines.back() += fmt::format(" {:>20}", "Ptnml(0-2)");
    for (const auto& [engine, tally] : ranked) {
        const Figures figures(tally);
        lines.push_back(fmt::format("{:>4} {:<{}} {:>10.2f} {:>10.2f} {:>10.2f} {:>10.2f} {:>10} {:>9.1f}% {:>9.1f}%",
                                    lines.size(), totals.engine_name(engine), width, figures.elo, figures.elo_error,
                                    figures.nelo, figures.nelo_error, tally.games(), 100 * figures.score,
                                    100 * figures.draws));
        if (shows_pairs)
            lines.back() +=
                fmt::format(" {:>20}", tally.is_paired() ? fmt::format("[{}]", fmt::join(tally.pairs, ", ")) : "");
    }
    return lines;
}

}  // namespace

Lines results_lines(const Totals& totals) {
    if (totals.tallies().empty()) return {};
    const bool is_match = totals.config().engines.size() == 2;
    if (totals.config().output.style == OutputStyle::cutechess)
        return is_match ? cutechess_match_block(totals) : tournament_table(totals, false);
    Lines lines = is_match ? match_block(totals) : tournament_table(totals, true);
    lines.emplace(lines.begin(), block_rule);
    lines.emplace_back(block_rule);
    return lines;
}

std::string score_line(const Totals& totals, const GameRecord& record) {
    const auto [defender, challenger] = std::minmax(record.engines[0], record.engines[1]);
    // The engine that was named first is the challenger of a match, and the defender in a tournament.
    const bool is_match = totals.config().engines.size() == 2;
    const Tally tally = is_match ? match_tally(totals) : from_other_side(totals.tally({defender, challenger}));
    return fmt::format("Score of {} vs {}: {} - {} - {}  [{:.3f}] {}",
                       totals.engine_name(is_match ? challenger : defender),
                       totals.engine_name(is_match ? defender : challenger), tally.wins, tally.losses, tally.draws,
                       Samples::of_games(tally).mean(), tally.games());
}

Lines conclusion_lines(const Totals& totals) {
    const std::optional<Test> test = test_of(totals);
    if (!test || test->outcome().empty()) return {};
    if (totals.config().output.style == OutputStyle::cutechess) return {"Tournament finished"};
    return {fmt::format("SPRT ([{:.2f}, {:.2f}]) completed{}", test->sprt.elo0, test->sprt.elo1, test->outcome())};
}

}  // namespace assay::runner::fastchess
