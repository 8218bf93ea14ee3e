// The findings of every kind of run but a match.

#include <algorithm>
#include <cmath>

#include "report/html/sections.hpp"
#include "report/spsa_standings.hpp"
#include "report/tournament_standings.hpp"
#include "support/plot.hpp"

namespace assay::runner::html {
namespace {

constexpr std::size_t most_rivals_shown = 16;

Markup limit_tile(const Standings& standings) {
    return tile("Limit", limit_text(standings.config().engines[0].limits));
}

Markup slope_tile(std::string_view label, const std::optional<Measured>& slope) {
    return tile(label, slope ? with_error(slope->value, slope->error) : "n/a", "95% interval");
}

Markup odds_chart(const OddsStandings& standings) {
    std::vector<std::pair<Point, double>> points;
    Range x;
    Range y;
    for (const OddsStandings::Row& row : standings.rows()) {
        if (!row.gain || !std::isfinite(row.gain->elo)) continue;
        const Point point{std::log2(row.measured_ratio.value_or(row.ratio)), row.gain->elo};
        points.emplace_back(point, row.gain->elo_error);
        x.include(point.x * 1.08);
        for (const double sign : {-1, 0, 1}) y.include(sign == 0 ? point.y : point.y + sign * row.gain->elo_error);
    }
    if (points.empty()) return {};
    const std::optional<Measured> slope = standings.elo_per_doubling();
    const auto fitted = [&](double doublings) { return Point{doublings, slope ? slope->value * doublings : 0}; };
    y.include(fitted(x.low).y);
    y.include(fitted(x.high).y);

    Plot plot(x, y.padded());
    plot.value_axis();
    for (auto doublings = std::lround(std::ceil(x.low)); static_cast<double>(doublings) <= x.high; ++doublings) {
        plot.category(static_cast<double>(doublings), "×" + short_figure(std::exp2(doublings)));
    }
    if (slope) plot.line(std::array{fitted(x.low), fitted(x.high)}, "s1");
    for (const auto& [point, error] : points) plot.measurement(point, error, "s0");
    return card("Elo by odds", "Against the odds really obtained, with the fitted line.", plot.svg("Elo by odds"));
}

std::string rating_text(const Rating& rating) {
    if (rating.games == 0) return "n/a";
    const char* bound = rating.bound == Rating::Bound::at_least  ? "> "
                        : rating.bound == Rating::Bound::at_most ? "< "
                                                                 : "";
    return bound + with_error(rating.elo, rating.error);
}

Markup rating_card(const Standings& standings, const RatingList& list) {
    std::vector<Row> rows;
    for (const std::size_t player : list.ranking()) {
        const Rating& rating = list.ratings[player];
        const std::string group = list.groups > 1 ? fmt::format(" (group {})", rating.group + 1) : "";
        rows.push_back({std::to_string(rows.size() + 1), engine_name(standings, player) + group, rating_text(rating),
                        grouped(rating.games), percent(rating.score), signed_figure(rating.average_opponent),
                        percent(rating.draws)});
    }
    const std::string& anchor = standings.config().tournament.anchor;
    return card("Ratings",
                fmt::format("Maximum-likelihood Elo, with 95% intervals against {}.",
                            anchor.empty() ? "the field's mean" : anchor),
                table({"", "Engine", "Elo", "Games", "Score", "Opponents", "Draws"}, rows, 2));
}

Markup rating_chart(const RatingList& list, std::span<const std::size_t> players) {
    Range range{list.ratings[players[0]].elo, list.ratings[players[0]].elo};
    for (const std::size_t player : players) {
        for (const double sign : {-1, 1}) range.include(list.ratings[player].elo + sign * list.ratings[player].error);
    }
    Plot plot({0.5, static_cast<double>(players.size()) + 0.5}, range.padded());
    plot.value_axis();
    for (std::size_t rank = 1; rank <= players.size(); ++rank) {
        const Rating& rating = list.ratings[players[rank - 1]];
        plot.category(static_cast<double>(rank), std::to_string(rank));
        if (rating.games > 0) plot.measurement({static_cast<double>(rank), rating.elo}, rating.error, "s0");
    }
    return card("Elo by rank", "With 95% intervals.", plot.svg("Elo by rank"));
}

Markup superiority_card(const Standings& standings, const RatingList& list, std::span<const std::size_t> players) {
    Markup heads;
    Markup rows;
    for (std::size_t rank = 1; rank <= players.size(); ++rank) {
        heads += markup("<th>{}</th>", rank);
        rows += markup("<tr><td class=text>{}. {}</td>", rank, engine_name(standings, players[rank - 1]));
        for (const std::size_t rival : players) {
            const std::optional<double> los = list.los(players[rank - 1], rival);
            rows += los ? markup(R"(<td class="shade {}" style="--depth:{:.0f}%">{:.1f}</td>)",
                                 *los > 0.5 ? "good" : "bad", std::abs(*los - 0.5) * 70, 100 * *los)
                        : markup("<td></td>");
        }
        rows += markup("</tr>\n");
    }
    return card("Likelihood of superiority", "That the row's engine is stronger than the column's, in percent.",
                markup("<div class=scroll><table><thead><tr><th></th>{}</tr></thead><tbody>{}</tbody></table></div>",
                       heads, rows));
}

}  // namespace

Findings odds_findings(const OddsStandings& standings) {
    std::vector<Row> rows;
    for (const OddsStandings::Row& row : standings.rows()) {
        rows.push_back({fmt::format("×{:g}", row.ratio),
                        row.gain ? with_error(row.gain->elo, row.gain->elo_error) : "n/a",
                        fixed_text(row.measured_ratio, 2), row.depth_gain ? signed_figure(*row.depth_gain, 2) : "n/a",
                        grouped(row.tally.games()), row.gain ? percent(row.gain->score) : "n/a"});
    }
    const std::optional<Measured> slope = standings.elo_per_doubling();
    return {
        "What thinking longer is worth",
        slope ? fmt::format("Each doubling of its limit is worth about {:.0f} Elo to {}.", slope->value,
                            engine_name(standings, 0))
              : "There are too few games to put a price on time.",
        slope_tile("Elo a doubling", slope) + slope_tile("Elo a ply", standings.elo_per_ply()) + limit_tile(standings),
        odds_chart(standings),
        card("Odds", "Each multiple of the limit plays the limit itself.",
             table({"Odds", "Elo", "Obtained", "Depth gained", "Games", "Score"}, rows))};
}

Findings tournament_findings(const Standings& standings) {
    const RatingList list = ratings_of(standings);
    std::vector<std::size_t> players = list.ranking();
    players.resize(std::min(players.size(), most_rivals_shown));
    Findings findings{fmt::format("A field of {} engines", list.ratings.size()),
                      "The games do not link every engine to the others, so there is no single ranking.",
                      limit_tile(standings),
                      {},
                      rating_card(standings, list)};
    if (players.size() < 2 || standings.tallies().empty()) return findings;

    if (list.groups == 1) {
        const double los = *list.los(players[0], players[1]);
        findings.sentence = fmt::format("{} leads, {} {}.", engine_name(standings, players[0]),
                                        los >= 0.975 ? "clearly ahead of" : "but is not clearly ahead of",
                                        engine_name(standings, players[1]));
        findings.tiles = tile("Lead", signed_figure(list.ratings[players[0]].elo - list.ratings[players[1]].elo),
                              "Elo over the second") +
                         tile("Likely stronger", chance(los), "than the second") + findings.tiles;
    }
    findings.charts = rating_chart(list, players);
    findings.tables += superiority_card(standings, list, players);
    return findings;
}

Findings selfplay_findings(const SelfplayStandings& standings) {
    const Tally white = standings.tally({});
    return {
        fmt::format("Self-play of {}", engine_name(standings, 0)),
        fmt::format("The corpus holds {} positions from games with a known result.", grouped(standings.positions())),
        tile("Games", grouped(white.games()), "with a result") +
            tile("Unfinished", grouped(standings.kept() - white.games()), "written as *") +
            tile("Dropped", grouped(standings.games() - standings.kept()), "lopsided starts") + limit_tile(standings),
        card("Results", "",
             outcome_chart(std::array{white.losses, white.draws, white.wins}, {"Black won", "Drawn", "White won"})),
        {}};
}

Findings spsa_findings(const Standings& standings) {
    const auto& tuning = dynamic_cast<const SpsaStandings&>(standings);
    const auto& parameters = standings.config().spsa.parameters;
    std::vector<Row> rows;
    rows.reserve(parameters.size());
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        rows.push_back({parameters[i].name, parameter_figure(parameters[i].start), tuning.value_text(i),
                        parameter_figure(parameters[i].min) + " to " + parameter_figure(parameters[i].max)});
    }
    return {"Tuning by SPSA",
            "These are the values that the games point to. Only a match can show that they are better.",
            tile("Parameters", grouped(std::ssize(parameters))) + limit_tile(standings),
            card("Values", "", table({"Parameter", "Start", "Now", "Range"}, rows)),
            card("Paths", "Each value as the games came in. The dashed line is where it started.",
                 markup("<div class=paths>{}</div>", Markup{separate_spsa_plots(tuning)}))};
}

}  // namespace assay::runner::html
