#include "report/html/page.hpp"

#include "report/description.hpp"
#include "report/html/sections.hpp"

namespace assay::runner::html {
namespace {

Markup page_header(const Totals& totals, std::string_view title, RunState state) {
    const RunConfig& config = totals.config();
    Row facts{in_words(name_of(state)), grouped(totals.games()) + (totals.games() == 1 ? " game" : " games")};
    const auto games = totals.history().games();
    if (!games.empty() && games.front()->started_at > 0) {
        facts.push_back(time_text(games.front()->started_at, "%Y-%m-%d %H:%M"));
    }
    if (!config.is_imported()) facts.push_back(fmt::format("opening seed {}", config.openings.seed));
    for (std::string& condition : conditions_of(config)) facts.push_back(std::move(condition));
    Markup items;
    for (const std::string& fact : facts) items += markup("<span>{}</span> ", fact);
    return markup("<header><p class=kind>matchrunner {}</p><h1>{}</h1><p class=facts>{}</p></header>\n", config.kind,
                  title, items);
}

Markup answer_card(const Summary& summary, const Findings& findings) {
    const RunState state = summary.state;
    const std::optional<Verdict> verdict = summary.verdict;
    // A verdict by LOWER95 holds only for the number of games that was planned.
    const bool is_final = verdict && (state != RunState::running || verdict == Verdict::invalid);
    const std::string_view badge = is_final ? to_string(*verdict) : state == RunState::running ? "RUNNING" : "";
    Markup warnings;
    for (const std::string& warning : summary.current_warnings()) warnings += markup("<li>{}</li>", warning);
    return markup(
        "<section class=\"card answer {0}\"><p class=sentence><span class=badge>{0}</span>{1}</p>"
        "<dl class=tiles>{2}</dl><ul class=warnings>{3}</ul></section>\n",
        badge, findings.sentence, findings.tiles, warnings);
}

Markup summary_card(const Summary& summary) {
    Markup lines = markup("{}\n", summary.heading);
    for (const std::string& line : summary.lines) lines += markup("{}\n", line);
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

Markup whole_page(const Summary& summary, const Findings& findings) {
    const Totals& totals = summary.totals;
    const Markup content = page_header(totals, findings.title, summary.state) + answer_card(summary, findings) +
                           findings.tables + card_grid(findings.charts + endings_card(totals)) + faults_card(totals) +
                           engine_cards(totals, findings.has_candidate) + hosts_card(totals) +
                           viewer_card(totals, findings.has_candidate) + summary_card(summary);
    return markup(page_pattern, findings.title, Markup{std::string(style_sheet)}, name_of(summary.state), content,
                  Markup{std::string(viewer_script)});
}

}  // namespace
}  // namespace assay::runner::html

namespace assay::runner {

std::string html_report(const Summary& summary, const html::Findings& findings) {
    return html::whole_page(summary, findings).text;
}

}  // namespace assay::runner
