#include <algorithm>

#include "report/html/sections.hpp"
#include "results/ending.hpp"
#include "support/plot.hpp"

namespace assay::runner::html {
namespace {

/// As many as the style sheet has colours for.
constexpr std::size_t most_series = 8;

using SearchFigure = std::optional<double> (SearchStatistics::*)() const;

std::string figure_or_blank(std::optional<double> value) {
    return value ? short_figure(*value) : "n/a";
}

/// The candidate comes first in a match, as it does in the title.
std::vector<std::size_t> shown_engines(const Totals& totals, bool has_candidate) {
    if (has_candidate) return {candidate_engine, head_engine};
    std::vector<std::size_t> places(totals.engines().size());
    std::iota(places.begin(), places.end(), 0);
    return places;
}

Markup phase_chart(const Totals& totals, std::span<const std::size_t> places, std::string_view title,
                   SearchFigure figure) {
    Range range;
    for (const std::size_t place : places) {
        for (const SearchStatistics& phase : totals.history().phases(place))
            range.include((phase.*figure)().value_or(0));
    }
    if (range.high == 0) return {};
    Plot plot({-0.5, phase_names.size() - 0.5}, {0, range.high * 1.14}, 360, 220);
    plot.value_axis();
    const double width = 0.88 / static_cast<double>(std::max<std::size_t>(places.size(), 2));
    for (std::size_t phase = 0; phase < phase_names.size(); ++phase) {
        plot.category(static_cast<double>(phase), phase_names[phase]);
        for (std::size_t i = 0; i < places.size(); ++i) {
            const std::optional<double> value = (totals.history().phases(places[i])[phase].*figure)();
            if (!value) continue;
            const double x = static_cast<double>(phase) +
                             width * (static_cast<double>(i) - static_cast<double>(places.size() - 1) / 2);
            plot.bar(x, width * 0.9, *value, places.size() <= 2 ? short_figure(*value) : "", fmt::format("s{}", i),
                     fmt::format("{}: {}", totals.engine_name(places[i]), short_figure(*value)));
        }
    }
    return markup("<figure><figcaption>{}</figcaption>{}</figure>", title, plot.svg(title));
}

Markup phases_card(const Totals& totals, bool has_candidate) {
    std::vector<std::size_t> places = shown_engines(totals, has_candidate);
    places.resize(std::min(places.size(), most_series));
    const Markup charts = phase_chart(totals, places, "Depth", &SearchStatistics::depth) +
                          phase_chart(totals, places, "Nodes a second", &SearchStatistics::nps) +
                          phase_chart(totals, places, "Branching factor", &SearchStatistics::ebf);
    if (charts.text.empty()) return {};
    Markup legend;
    for (std::size_t i = 0; i < places.size(); ++i)
        legend += markup("<span class=s{}>{}</span>", i, totals.engine_name(places[i]));
    return card("Search by game phase",
                places.size() < totals.engines().size()
                    ? "By the pieces left on the board, for the first eight engines."
                    : "By the pieces left on the board.",
                markup("<p class=legend>{}</p>", legend) + card_grid(charts, "narrow"));
}

Markup engine_identity(const Entrant& entrant) {
    Markup facts;
    const auto add = [&facts](std::string_view name, std::string_view value) {
        if (!value.empty()) facts += markup("<dt>{}</dt><dd>{}</dd>", name, value);
    };
    add("Calls itself", entrant.id);
    add("Command", entrant.spec.label.empty() ? entrant.spec.command : entrant.spec.label);
    if (!entrant.files.empty()) add("Hash of binary", entrant.files.front().hash);
    for (const auto& [name, value] : entrant.facts) add(name, value);
    for (const EngineOption& option : entrant.spec.options) add(option.name, option.value);
    return facts.text.empty() ? facts
                              : markup("<div><h3>{}</h3><dl class=identity>{}</dl></div>", entrant.spec.name, facts);
}

}  // namespace

Markup endings_card(const Totals& totals) {
    std::vector<std::pair<std::string_view, std::int64_t>> endings(totals.endings().begin(), totals.endings().end());
    std::ranges::sort(endings, {}, [](const auto& ending) { return std::pair(-ending.second, ending.first); });
    Markup rows;
    for (const auto& [name, games] : endings) {
        const auto count = static_cast<double>(games);
        rows += markup(
            R"(<tr><td class=text>{}</td><td class=meter><div style="width:{:.1f}%"></div></td><td>{}</td><td>{}</td></tr>)",
            name == name_of(Termination::max_plies) ? "Ply limit" : in_words(name),
            100 * count / static_cast<double>(endings.front().second), grouped(games),
            percent(count / static_cast<double>(totals.games())));
    }
    if (endings.empty()) return {};
    return card("How games ended", "Every game, scored or not.",
                markup("<table class=meters><tbody>{}</tbody></table>", rows));
}

Markup engine_cards(const Totals& totals, bool has_candidate) {
    std::vector<Row> rows;
    Markup identities;
    for (const std::size_t place : shown_engines(totals, has_candidate)) {
        const Entrant& entrant = totals.config().engines[place];
        const EngineTotals& engine = totals.engines()[place];
        const std::optional<double> cutoffs = engine.search.first_move_beta();
        rows.push_back({entrant.spec.name, limit_text(entrant.limits), fixed_text(engine.search.depth(), 1),
                        figure_or_blank(engine.search.nps()), fixed_text(engine.search.ebf(), 2),
                        fixed_text(engine.search.local_ebf(), 2), cutoffs ? percent(*cutoffs / 100) : "n/a",
                        grouped(engine.time_losses), grouped(engine.faults)});
        identities += engine_identity(entrant);
    }
    const Row heads{
        "Engine",       "Limit", "Depth", "Nodes a second", "Branching", "Growth a ply", "First-move cutoffs",
        "Lost on time", "Faults"};
    return phases_card(totals, has_candidate) +
           card("Engines", "As each reported its searches.", table(heads, rows, 2) + card_grid(identities));
}

Markup hosts_card(const Totals& totals) {
    std::vector<Row> rows;
    for (const auto& [name, host] : totals.hosts().all()) {
        const std::optional<Estimate> gain = estimate(host.tally, totals.model());
        rows.push_back({name, totals.hosts().oddity(name).value_or(""), grouped(host.tally.games()),
                        gain ? percent(gain->score) : "n/a", figure_or_blank(host.search.nps())});
    }
    if (rows.empty()) return {};
    return card("Hosts", "", table({"Host", "Stands out", "Games", "Score", "Nodes a second"}, rows, 2));
}

Markup faults_card(const Totals& totals) {
    Markup entries;
    for (const GameRecord& record : totals.history().faults()) {
        const auto& fault = std::get<Fault>(record.ending);
        Markup lines = markup("{}\n", fault.fen);
        for (const std::string& line : fault.last_lines) lines += markup("{}\n", line);
        entries += markup("<details class=fault><summary>Game {}: {}</summary><pre>{}</pre></details>",
                          record.number + 1, describe_fault(record, totals.config()), lines);
    }
    std::int64_t faults = 0;
    for (const EngineTotals& engine : totals.engines()) faults += engine.faults;
    return card("Faults",
                faults > std::ssize(totals.history().faults())
                    ? fmt::format("The first {} of {}. The log has them all.", History::most_faults, grouped(faults))
                    : "Each with its position, and the last lines exchanged.",
                entries);
}

}  // namespace assay::runner::html
