#include <fmt/format.h>

#include <algorithm>

#include "kinds/common_summary.hpp"
#include "kinds/tournament/tournament.hpp"
#include "report/json.hpp"
#include "report/text.hpp"

namespace assay::runner {
namespace {

/// The matrix shows the strongest few: a wider one cannot be read.
constexpr std::size_t widest_matrix = 30;
constexpr std::size_t panel_rows = 10;

std::string name_in(const Totals& totals, std::size_t player) {
    return printable(totals.engine_name(player));
}

std::string_view bound_sign(Rating::Bound bound) {
    return bound == Rating::Bound::at_least ? ">" : bound == Rating::Bound::at_most ? "<" : "";
}

Lines rating_table(const Totals& totals, const RatingList& list) {
    std::vector<Lines> rows{{"Rank", "Name", "Elo", "+/-", "Games", "Score", "Opponent", "Draws"}};
    if (list.groups > 1) rows[0].emplace_back("Group");
    for (const std::size_t player : list.ranking()) {
        const Rating& rating = list.ratings[player];
        const auto figure = [&rating](const std::string& text) { return rating.games > 0 ? text : "n/a"; };
        rows.push_back({std::to_string(rows.size()), name_in(totals, player),
                        figure(fmt::format("{}{}", bound_sign(rating.bound), signed_text(rating.elo, 1))),
                        figure(fixed_text(rating.error, 1)), std::to_string(rating.games),
                        figure(fmt::format("{:.1f}%", 100 * rating.score)),
                        figure(signed_text(rating.average_opponent, 1)),
                        figure(fmt::format("{:.1f}%", 100 * rating.draws))});
        if (list.groups > 1) rows.back().push_back(std::to_string(rating.group + 1));
    }
    return aligned(rows, 1);
}

std::vector<std::size_t> matrix_players(const RatingList& list) {
    std::vector<std::size_t> players = list.ranking();
    players.resize(std::min(players.size(), widest_matrix));
    return players;
}

Lines superiority_matrix(const Totals& totals, const RatingList& list) {
    const std::vector<std::size_t> players = matrix_players(list);
    std::vector<Lines> rows{{"", "LOS (%)"}};
    for (const std::size_t player : players) {
        const std::string rank = std::to_string(rows.size());
        rows[0].push_back(rank);
        rows.push_back({rank, name_in(totals, player)});
        for (const std::size_t other : players) {
            const std::optional<double> los = list.los(player, other);
            rows.back().push_back(los ? fixed_text(100 * *los, 1) : "-");
        }
    }
    return aligned(rows, 1);
}

}  // namespace

Lines rating_lines(const Totals& totals, const RatingList& list) {
    Lines lines = rating_table(totals, list);
    lines.emplace_back();
    std::ranges::move(superiority_matrix(totals, list), std::back_inserter(lines));
    return lines;
}

Json ratings_json(const Totals& totals, const RatingList& list) {
    const std::vector<std::size_t> rivals = matrix_players(list);
    Json ratings = Json::array();
    for (const std::size_t player : list.ranking()) {
        const Rating& rating = list.ratings[player];
        const auto figure = [&rating](double value) { return rating.games > 0 ? Json(value) : Json(); };
        Json los = Json::array();
        for (const std::size_t rival : rivals) los.push_back(or_null(list.los(player, rival)));
        ratings.push_back({{"name", totals.engine_name(player)},
                           {"elo", figure(rating.elo)},
                           {"elo_error", figure(rating.error)},
                           {"bound", bound_sign(rating.bound)},
                           {"group", rating.group + 1},
                           {"games", rating.games},
                           {"score", figure(rating.score)},
                           {"average_opponent", figure(rating.average_opponent)},
                           {"draws", figure(rating.draws)},
                           {"los", std::move(los)}});
    }
    return ratings;
}

Summary summarise(const TournamentState& state, RunState run_state) {
    const Totals& totals = state.totals();
    const RatingList list = state.ratings();
    Summary summary = common_summary(totals, run_state);
    const std::vector<Entrant>& engines = totals.config().engines;
    const bool is_mixed = !totals.config().is_imported() &&
                          std::ranges::count(engines, engines[0].limits, &Entrant::limits) < std::ssize(engines);
    if (is_mixed) {
        summary.heading = "TIME_CONTROL:";
        for (const Entrant& engine : engines)
            summary.heading += fmt::format(" {}={}", engine.spec.name, to_string(engine.limits));
    }
    summary.figures["ratings"] = ratings_json(totals, list);
    Json& pairings = summary.figures["pairings"] = Json::array();
    std::int64_t scored = 0;
    for (const auto& [matchup, tally] : totals.tallies()) {
        scored += tally.games();
        pairings.push_back(tally_json(tally, totals.model()));
        pairings.back()["engine"] = totals.engine_name(matchup.challenger);
        pairings.back()["opponent"] = totals.engine_name(matchup.defender);
    }
    summary.lines = rating_lines(totals, list);
    summary.lines.insert(summary.lines.begin(), fmt::format("ENGINES={} GAMES={} TC={}{}", totals.engines().size(),
                                                            scored, is_mixed ? "mixed" : to_string(engines[0].limits),
                                                            aborted_key(totals) + repeated_key(totals)));
    if (std::ranges::any_of(list.ratings, [](const Rating& rating) { return rating.bound != Rating::Bound::none; })) {
        summary.warnings.emplace_back(
            "> and < mark players that won or lost every game against the rest: each is rated as if "
            "one of those games had been drawn");
    }
    if (list.groups > 1) summary.warnings.emplace_back("no games link the groups, so their ratings cannot be compared");
    return summary;
}

Status status_of(const TournamentState& state) {
    const RatingList list = state.ratings();
    Status status = common_status(state.totals(), state.planned_games());
    Lines rows = rating_table(state.totals(), list);
    rows.resize(std::min(rows.size(), panel_rows + 1));
    status.panel.insert(status.panel.end(), rows.begin(), rows.end());
    if (list.groups > 1) return status;
    const std::size_t leader = list.ranking().front();
    status.line += fmt::format("  {} leads, Elo {}", name_in(state.totals(), leader),
                               interval_text(list.ratings[leader].elo, list.ratings[leader].error));
    return status;
}

}  // namespace assay::runner
