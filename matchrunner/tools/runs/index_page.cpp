#include "tools/runs/index_page.hpp"

#include <fmt/format.h>

#include <cctype>
#include <ranges>

#include "journal/own_files.hpp"
#include "report/html/sections.hpp"

namespace assay::runner {
namespace {

using html::Markup;
using html::markup;

constexpr std::string_view index_pattern = R"({}
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>Runs</title>
<style>{}</style>
</head>
<body>
<main><header><p class=kind>matchrunner runs</p><h1>{}</h1></header>
<section class="card scroll"><table class=runs>
<thead><tr><th class=text>Date<th class=text>Compared<th>Limit<th>Games<th>Elo<th class=text>Result</thead>
<tbody>
{}</tbody></table></section></main>
</body>
</html>
)";

/// Percent-encoded, so that no folder's name is taken for a scheme, a query or a fragment.
std::string relative_url(const std::filesystem::path& path) {
    std::string url;
    for (const unsigned char letter : path.generic_string()) {
        const bool is_plain = std::isalnum(letter) != 0 ||
                              std::string_view("/-_.").find(static_cast<char>(letter)) != std::string_view::npos;
        url += is_plain ? std::string(1, static_cast<char>(letter)) : fmt::format("%{:02X}", letter);
    }
    return url;
}

Markup index_row(const ListedRun& run) {
    const std::string title = run.title.empty() ? run.folder.string() : run.title;
    const Markup name = run.has_report
                            ? markup("<a href=\"{}\">{}</a>", relative_url(run.folder / "report.html"), title)
                            : markup("{}", title);
    const bool is_damaged = run.state == "damaged";
    const std::string hue = is_damaged ? "bad" : run.state == "running" ? "RUNNING" : run.verdict;
    const std::string elo = run.elo && run.elo_error ? html::with_error(*run.elo, *run.elo_error)
                            : run.elo                ? html::signed_figure(*run.elo)
                                                     : "";
    return markup(
        "<tr><td class=text>{}<small>{}</small><td class=\"text compared\">{}<small>{} {}</small><small "
        "class=damage>{}</small>"
        "<td>{}<td>{}<td>{}<td class=\"text {}\"><span class={}>{}</span>\n",
        time_text(run.started_at, "%Y-%m-%d %H:%M"), run.folder.string(), name, run.commits(), run.subject(),
        run.damage, run.limit(), is_damaged ? "" : html::grouped(run.games), elo, hue, hue.empty() ? "plain" : "badge",
        run.outcome());
}

}  // namespace

std::string index_page(std::span<const ListedRun> runs) {
    Markup rows;
    for (const ListedRun& run : std::views::reverse(runs)) rows += index_row(run);
    return markup(index_pattern, Markup{std::string(index_first_line)}, Markup{std::string(html::style_sheet)},
                  html::grouped(std::ssize(runs)) + (runs.size() == 1 ? " run" : " runs"), rows)
        .text;
}

}  // namespace assay::runner
