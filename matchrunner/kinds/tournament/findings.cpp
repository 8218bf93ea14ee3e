#include <algorithm>
#include <cmath>

#include "kinds/tournament/tournament.hpp"
#include "support/plot.hpp"

namespace assay::runner {
namespace {

using namespace html;

constexpr std::size_t most_rivals_shown = 16;

std::string rating_text(const Rating& rating) {
    if (rating.games == 0) return "n/a";
    const char* bound = rating.bound == Rating::Bound::at_least  ? "> "
                        : rating.bound == Rating::Bound::at_most ? "< "
                                                                 : "";
    return bound + with_error(rating.elo, rating.error);
}

Markup rating_card(const TournamentState& state, const RatingList& list) {
    std::vector<Row> rows;
    for (const std::size_t player : list.ranking()) {
        const Rating& rating = list.ratings[player];
        const std::string group = list.groups > 1 ? fmt::format(" (group {})", rating.group + 1) : "";
        rows.push_back({std::to_string(rows.size() + 1), state.totals().engine_name(player) + group,
                        rating_text(rating), grouped(rating.games), percent(rating.score),
                        signed_figure(rating.average_opponent), percent(rating.draws)});
    }
    const std::string anchor = state.settings().more_anchors.empty() ? state.settings().anchor : "the anchors";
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

Markup superiority_card(const TournamentState& state, const RatingList& list, std::span<const std::size_t> players) {
    Markup heads;
    Markup rows;
    for (std::size_t rank = 1; rank <= players.size(); ++rank) {
        heads += markup("<th>{}</th>", rank);
        rows += markup("<tr><td class=text>{}. {}</td>", rank, state.totals().engine_name(players[rank - 1]));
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

Findings findings_of(const TournamentState& state, const Summary& /*summary*/) {
    const RatingList list = state.ratings();
    std::vector<std::size_t> players = list.ranking();
    players.resize(std::min(players.size(), most_rivals_shown));
    Findings findings{fmt::format("A field of {} engines", list.ratings.size()),
                      "The games do not link every engine to the others, so there is no single ranking.",
                      limit_tile(state.totals().config().engines[0].limits),
                      {},
                      rating_card(state, list)};
    if (players.size() < 2 || state.totals().tallies().empty()) return findings;

    if (list.groups == 1) {
        const double los = *list.los(players[0], players[1]);
        findings.sentence = fmt::format("{} leads, {} {}.", state.totals().engine_name(players[0]),
                                        los >= 0.975 ? "clearly ahead of" : "but is not clearly ahead of",
                                        state.totals().engine_name(players[1]));
        findings.tiles = tile("Lead", signed_figure(list.ratings[players[0]].elo - list.ratings[players[1]].elo),
                              "Elo over the second") +
                         tile("Likely stronger", chance(los), "than the second") + findings.tiles;
    }
    findings.charts = rating_chart(list, players);
    findings.tables += superiority_card(state, list, players);
    return findings;
}

}  // namespace assay::runner
