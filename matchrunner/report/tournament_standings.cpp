#include "report/tournament_standings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/json_parts.hpp"

namespace assay::runner {
namespace {

/// The matrix shows the strongest few: a wider one cannot be read.
constexpr std::size_t widest_matrix = 30;
constexpr std::size_t panel_rows = 10;

std::string name_in(const Standings& standings, std::size_t player) {
    return printable(standings.config().engines[player].spec.name);
}

std::string_view bound_sign(Rating::Bound bound) {
    return bound == Rating::Bound::at_least ? ">" : bound == Rating::Bound::at_most ? "<" : "";
}

Lines rating_table(const Standings& standings, const RatingList& list) {
    std::vector<Lines> rows{{"Rank", "Name", "Elo", "+/-", "Games", "Score", "Opponent", "Draws"}};
    if (list.groups > 1) rows[0].emplace_back("Group");
    for (const std::size_t player : list.ranking()) {
        const Rating& rating = list.ratings[player];
        const auto figure = [&rating](const std::string& text) { return rating.games > 0 ? text : "n/a"; };
        rows.push_back({std::to_string(rows.size()), name_in(standings, player),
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

Lines superiority_matrix(const Standings& standings, const RatingList& list) {
    const std::vector<std::size_t> players = matrix_players(list);
    std::vector<Lines> rows{{"", "LOS (%)"}};
    for (const std::size_t player : players) {
        const std::string rank = std::to_string(rows.size());
        rows[0].push_back(rank);
        rows.push_back({rank, name_in(standings, player)});
        for (const std::size_t other : players) {
            const std::optional<double> los = list.los(player, other);
            rows.back().push_back(los ? fixed_text(100 * *los, 1) : "-");
        }
    }
    return aligned(rows, 1);
}

}  // namespace

RatingList ratings_of(const Standings& standings) {
    const RunConfig& config = standings.config();
    std::vector<Pairing> pairings;
    for (const auto& [matchup, tally] : standings.tallies()) {
        pairings.push_back(
            {static_cast<std::size_t>(matchup.challenger), static_cast<std::size_t>(matchup.defender), tally});
    }
    std::optional<Anchor> anchor;
    for (std::size_t player = 0; player < config.engines.size(); ++player) {
        if (config.engines[player].spec.name == config.tournament.anchor)
            anchor = {player, config.tournament.anchor_elo};
    }
    return rate(config.engines.size(), pairings, anchor);
}

Lines rating_lines(const Standings& standings) {
    const RatingList list = ratings_of(standings);
    Lines lines = rating_table(standings, list);
    lines.emplace_back();
    std::ranges::move(superiority_matrix(standings, list), std::back_inserter(lines));
    return lines;
}

Json ratings_json(const Standings& standings) {
    const RatingList list = ratings_of(standings);
    const std::vector<std::size_t> rivals = matrix_players(list);
    Json ratings = Json::array();
    for (const std::size_t player : list.ranking()) {
        const Rating& rating = list.ratings[player];
        const auto figure = [&rating](double value) { return rating.games > 0 ? Json(value) : Json(); };
        Json los = Json::array();
        for (const std::size_t rival : rivals) los.push_back(or_null(list.los(player, rival)));
        ratings.push_back({{"name", standings.config().engines[player].spec.name},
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

Lines TournamentStandings::summary() const {
    std::int64_t scored = 0;
    for (const auto& [matchup, tally] : tallies()) scored += tally.games();
    Lines lines = rating_lines(*this);
    lines.insert(lines.begin(), fmt::format("ENGINES={} GAMES={} TC={}{}", engines().size(), scored,
                                            to_string(config().engines[0].limits), aborted_key()));
    return lines;
}

std::string TournamentStandings::progress() const {
    const RatingList list = ratings_of(*this);
    const std::size_t leader = list.ranking().front();
    const Rating& rating = list.ratings[leader];
    if (list.groups > 1) return games_text();
    return fmt::format("{}  {} leads, Elo {}", games_text(), name_in(*this, leader),
                       interval_text(rating.elo, rating.error));
}

Lines TournamentStandings::panel() const {
    Lines lines = rating_table(*this, ratings_of(*this));
    lines.resize(std::min(lines.size(), panel_rows + 1));
    lines.insert(lines.begin(), games_text());
    return lines;
}

Lines TournamentStandings::warnings() const {
    Lines lines = Standings::warnings();
    const RatingList list = ratings_of(*this);
    if (std::ranges::any_of(list.ratings, [](const Rating& rating) { return rating.bound != Rating::Bound::none; })) {
        lines.emplace_back(
            "> and < mark players that won or lost every game against the rest: each is rated as if "
            "one of those games had been drawn");
    }
    if (list.groups > 1) lines.emplace_back("no games link the groups, so their ratings cannot be compared");
    return lines;
}

void TournamentStandings::describe(Json& json) const {
    json["ratings"] = ratings_json(*this);
    Json& pairings = json["pairings"] = Json::array();
    for (const auto& [matchup, tally] : tallies()) {
        pairings.push_back(tally_json(tally, model()));
        pairings.back()["engine"] = config().engines[matchup.challenger].spec.name;
        pairings.back()["opponent"] = config().engines[matchup.defender].spec.name;
    }
}

}  // namespace assay::runner
