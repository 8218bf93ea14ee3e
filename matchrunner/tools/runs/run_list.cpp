#include "tools/runs/run_list.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "journal/own_files.hpp"
#include "report/description.hpp"
#include "report/json.hpp"
#include "tools/runs/index_page.hpp"

namespace assay::runner {
namespace {

Json listed_json(const ListedRun& run, const std::filesystem::path& top) {
    const auto text_or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    Json engines = Json::array();
    for (const Entrant& engine : run.config ? std::span(run.config->engines) : std::span<const Entrant>()) {
        engines.push_back({{"name", engine.spec.name},
                           {"limit", to_string(engine.limits)},
                           {"branch", text_or_null(fact_of(engine, "Branch"))},
                           {"commit", text_or_null(fact_of(engine, "Revision"))},
                           {"subject", text_or_null(fact_of(engine, "Subject"))}});
    }
    return {{"folder", (top / run.folder).lexically_normal().string()},
            {"started_at", run.started_at},
            {"kind", run.config ? Json(run.config->kind) : Json()},
            {"title", text_or_null(run.title)},
            {"engines", std::move(engines)},
            {"state", run.state},
            {"played", run.games},
            {"elo", or_null(run.elo)},
            {"elo_error", or_null(run.elo_error)},
            {"llr", or_null(run.llr)},
            {"verdict", text_or_null(run.verdict)},
            {"damage", text_or_null(run.damage)}};
}

std::string compared_text(const ListedRun& run) {
    std::string text = run.title;
    for (const std::string& part : {run.commits(), run.subject(), run.damage}) {
        if (!part.empty()) text += (text.empty() ? "" : "  ") + part;
    }
    return text;
}

/// What was compared comes last, since it is of any length.
Lines run_lines(std::span<const ListedRun> runs) {
    std::vector<Lines> rows{{"Date", "Folder", "Limit", "Games", "Elo", "Result"}};
    for (const ListedRun& run : runs) {
        const double error = run.elo_error.value_or(std::numeric_limits<double>::infinity());
        rows.push_back({time_text(run.started_at, "%Y-%m-%d %H:%M"), printable(run.folder.string()), run.limit(),
                        run.state == "damaged" ? "" : std::to_string(run.games),
                        run.elo ? interval_text(*run.elo, error) : "", run.outcome()});
    }
    rows[0][0].resize(rows[1][0].size(), ' ');
    Lines lines = aligned(rows, 1);
    lines[0] += "  Compared";
    for (std::size_t run = 0; run < runs.size(); ++run) lines[run + 1] += "  " + compared_text(runs[run]);
    return lines;
}

void write_index(const std::filesystem::path& path, std::span<const ListedRun> runs, Console& console) {
    if (std::filesystem::exists(path) && !is_index_of_runs(path)) {
        return console.warn(path.string() + " is not a list of runs, so it is left as it is");
    }
    try {
        replace_file(path, index_page(runs));
        console.note("the same, linked to the reports: " + path.string());
    } catch (const WriteError& error) {
        console.warn(error.what());
    }
}

}  // namespace

void list_runs(const std::filesystem::path& folder, Console& console) {
    if (!std::filesystem::is_directory(folder)) throw std::runtime_error(folder.string() + ": no such folder");
    const std::vector<ListedRun> runs = find_runs(folder);
    if (runs.empty()) {
        console.note("there is no run in " + folder.string());
        if (!is_index_of_runs(folder / "index.html")) return;
    } else if (console.wants_events()) {
        for (const ListedRun& run : runs) console.event("run", listed_json(run, folder));
    } else {
        console.print(run_lines(runs));
    }
    write_index(folder / "index.html", runs, console);
}

}  // namespace assay::runner
