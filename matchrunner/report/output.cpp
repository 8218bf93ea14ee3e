#include "report/output.hpp"

#include "report/html/page.hpp"
#include "report/json.hpp"
#include "stats/samples.hpp"

namespace assay::runner {
namespace {

Lines host_lines(const Hosts& hosts) {
    if (hosts.all().empty()) return {};
    std::vector<Lines> rows{{"Host", "Games", "Wins", "Draws", "Losses", "Score", "nps"}};
    for (const auto& [name, host] : hosts.all()) {
        const Tally& tally = host.tally;
        rows.push_back({printable(name), std::to_string(tally.games()), std::to_string(tally.wins),
                        std::to_string(tally.draws), std::to_string(tally.losses),
                        fixed_text(Samples::of_games(tally).mean(), 4), fixed_text(host.search.nps(), 0)});
    }
    return aligned(rows, 0);
}

std::string summary_markdown(const Summary& summary) {
    Lines lines = summary.digest;
    if (lines.empty()) {
        lines = summary.lines;
        lines.insert(lines.begin(), summary.heading);
    }
    for (const std::string& warning : summary.current_warnings()) lines.push_back("warning: " + warning);
    // Inside the fence, a name is only text.
    std::string text = "```\n";
    for (const std::string& line : lines) text += printable(line) + '\n';
    return text + "```\n";
}

}  // namespace

std::filesystem::path pgn_path(const RunConfig& config, const std::filesystem::path& folder) {
    return folder / (config.output.pgn.empty() ? "games.pgn" : config.output.pgn);
}

std::filesystem::path log_path(const RunConfig& config, const std::filesystem::path& folder) {
    return folder / (config.output.log.empty() ? "match.log" : config.output.log);
}

void write_results(const std::filesystem::path& folder, const Summary& summary, const html::Findings& findings) {
    replace_file(folder / "result.json", json_text(result_json(summary), 2) + '\n');
    replace_file(folder / "report.html", html_report(summary, findings));
    replace_file(folder / "summary.md", summary_markdown(summary));
    for (const html::Attachment& file : findings.attachments) replace_file(folder / file.name, file.content);
}

void print_results(Console& console, const Summary& summary) {
    for (const std::string& line : host_lines(summary.totals.hosts())) console.note(line);
    for (const std::string& line : summary.warnings) console.warn_of_result(line);
    for (const std::string& line : summary.notes) console.note(line);
    console.print(summary.lines);
    if (console.is_live() && !summary.digest.empty()) {
        console.note("");
        for (const std::string& line : summary.digest) console.note(line);
    }
    if (console.wants_events()) console.event("summary", result_json(summary));
}

}  // namespace assay::runner
