#include "report/html/page.hpp"

#include "report/html/sections.hpp"

namespace assay::runner::html {
namespace {

Findings findings_of(const Standings& standings, RunState state) {
    switch (standings.config().kind) {
        case RunKind::odds: return odds_findings(dynamic_cast<const OddsStandings&>(standings));
        case RunKind::selfplay: return selfplay_findings(dynamic_cast<const SelfplayStandings&>(standings));
        case RunKind::tournament: return tournament_findings(standings);
        case RunKind::spsa: return spsa_findings(standings);
        default: return match_findings(dynamic_cast<const MatchStandings&>(standings), state);
    }
}

Markup page_header(const Standings& standings, std::string_view title, RunState state) {
    const RunConfig& config = standings.config();
    Row facts{in_words(name_of(state)), grouped(standings.games()) + (standings.games() == 1 ? " game" : " games")};
    const auto games = standings.chronicle().games();
    if (!games.empty() && games.front()->started_at > 0) {
        facts.push_back(time_text(games.front()->started_at, "%Y-%m-%d %H:%M"));
    }
    if (!config.openings.pools.empty()) facts.push_back(fmt::format("opening seed {}", config.openings.seed));
    Markup items;
    for (const std::string& fact : facts) items += markup("<span>{}</span> ", fact);
    return markup("<header><p class=kind>matchrunner {}</p><h1>{}</h1><p class=facts>{}</p></header>\n",
                  name_of(config.kind), title, items);
}

Markup answer_card(const Standings& standings, const Findings& findings, RunState state) {
    const std::optional<Verdict> verdict = standings.verdict();
    // A verdict by LOWER95 holds only for the number of games that was planned.
    const bool is_final = verdict && (state != RunState::running || verdict == Verdict::invalid);
    const std::string_view badge = is_final ? to_string(*verdict) : state == RunState::running ? "RUNNING" : "";
    Markup warnings;
    if (state != RunState::running) {
        for (const std::string& warning : standings.warnings()) warnings += markup("<li>{}</li>", warning);
    }
    return markup(
        "<section class=\"card answer {0}\"><p class=sentence><span class=badge>{0}</span>{1}</p>"
        "<dl class=tiles>{2}</dl><ul class=warnings>{3}</ul></section>\n",
        badge, findings.sentence, findings.tiles, warnings);
}

Markup summary_card(const Standings& standings) {
    Markup lines = markup("{}\n", standings.heading());
    for (const std::string& line : standings.summary()) lines += markup("{}\n", line);
    return markup("<details class=card><summary>The summary as text</summary><pre>{}</pre></details>\n", lines);
}

constexpr std::string_view page_pattern = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>{}</title>
<style>{}</style>
</head>
<body data-state="{}">
<main>{}</main>
<script>{}</script>
</body>
</html>
)";

Markup whole_page(const Standings& standings, RunState state) {
    const Findings findings = findings_of(standings, state);
    const Markup content = page_header(standings, findings.title, state) + answer_card(standings, findings, state) +
                           findings.tables + card_grid(findings.charts + endings_card(standings)) +
                           faults_card(standings) + engine_cards(standings) + hosts_card(standings) +
                           viewer_card(standings) + summary_card(standings);
    return markup(page_pattern, findings.title, Markup{std::string(style_sheet)}, name_of(state), content,
                  Markup{std::string(viewer_script)});
}

}  // namespace
}  // namespace assay::runner::html

namespace assay::runner {

std::string html_report(const Standings& standings, RunState state) {
    return html::whole_page(standings, state).text;
}

}  // namespace assay::runner
