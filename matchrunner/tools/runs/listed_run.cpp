#include "tools/runs/listed_run.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <fstream>

#include "report/description.hpp"
#include "report/json.hpp"
#include "run/fold.hpp"

namespace assay::runner {
namespace {

namespace fs = std::filesystem;

std::optional<double> figure_at(const Json& result, const char* pointer) {
    const Json::json_pointer place(pointer);
    return result.contains(place) && !result[place].is_null() ? std::optional(result[place].get<double>())
                                                              : std::nullopt;
}

void take_figures(const Json& result, ListedRun& run) {
    run.state = result.at("state");
    run.games = result.at("played");
    run.elo = figure_at(result, "/elo");
    run.elo_error = figure_at(result, "/elo_error");
    run.llr = figure_at(result, "/sprt/llr");
    run.verdict = run.state == "finished" || run.state == "stopped" ? result.value("verdict", "") : "";
    if (!result.contains("changes")) return;
    // A screen's figures are those of its closing gate.
    if (result.value("games", 0) == 0) run.llr.reset();
    run.title += ": " + counted(std::ssize(result["changes"]), "change");
}

/// The slow way, which reads every game.
Json result_from_journal(const fs::path& folder) {
    Fold fold(stored_setup(folder));
    fold.add_journal(folder);
    const std::optional<Stop> stop = fold.standings().stop();
    return result_json(fold.standings().summary(stop ? state_after(stop) : RunState::interrupted));
}

/// A runner that was killed leaves "running" behind, but not its lock.
bool is_being_played(const fs::path& folder) {
    try {
        return fs::exists(folder / ".lock") && !FileLock::try_acquire(folder / ".lock");
    } catch (const WriteError&) {
        return true;  // Another user's run, whose word must be taken.
    }
}

void read_figures(const fs::path& folder, ListedRun& run) {
    const fs::path path = folder / "result.json";
    if (!fs::exists(path)) return take_figures(result_from_journal(folder), run);
    try {
        take_figures(Json::parse(std::ifstream(path)), run);
    } catch (const Json::exception&) {
        run.damage = R"(result.json is damaged, and "matchrunner report" writes it again)";
        return take_figures(result_from_journal(folder), run);
    }
    if (run.state == "running" && !is_being_played(folder)) run.state = "interrupted";
    // Only a journal that was touched after its results were written can have lost games since.
    if (fs::last_write_time(journal_path(folder)) <= fs::last_write_time(path)) return;
    if (const std::int64_t missing = JournalReader(folder).first_missing(); missing < run.games) {
        throw std::runtime_error(fmt::format("journal.jsonl has lost game {}", missing + 1));
    }
}

std::int64_t time_of_writing(const fs::path& path) {
    std::error_code error;
    const fs::file_time_type time = fs::last_write_time(path, error);
    if (error) return 0;
    return std::chrono::floor<std::chrono::seconds>(std::chrono::file_clock::to_sys(time)).time_since_epoch().count();
}

ListedRun read_run(const fs::path& folder, const fs::path& top) {
    ListedRun run{folder.lexically_relative(top), time_of_writing(journal_path(folder))};
    if (run.started_at == 0) run.started_at = time_of_writing(folder);
    try {
        run.has_report = fs::exists(folder / "report.html");
        JournalReader journal(folder);
        run.config = journal.config();
        run.title = title_of(*run.config);
        run.started_at = journal.next_start_time().value_or(run.started_at);
        read_figures(folder, run);
    } catch (const std::exception& error) {
        run = {run.folder, run.started_at, run.config, run.title, "damaged"};
        run.damage = error.what();
        if (const std::string own = (folder / "").string(); run.damage.starts_with(own))
            run.damage.erase(0, own.size());
    }
    return run;
}

void add_runs(const fs::path& folder, const fs::path& top, std::vector<ListedRun>& runs) {
    std::error_code unreachable;
    const auto holds = [&](const fs::path& name) { return fs::exists(folder / name, unreachable); };
    if (holds(journal_path("")) || (holds(".lock") && holds("result.json"))) runs.push_back(read_run(folder, top));
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreachable)) {
        if (!entry.is_directory(unreachable) || entry.path().filename().string().starts_with('.')) continue;
        if (!entry.is_symlink()) {
            add_runs(entry.path(), top, runs);
        } else if (fs::exists(journal_path(entry.path()), unreachable)) {
            runs.push_back(read_run(entry.path(), top));
        }
    }
}

}  // namespace

std::string ListedRun::commits() const {
    if (!config || short_commit(config->engines.back()).empty()) return {};
    return short_commit(config->engines.front()) + ".." + short_commit(config->engines.back());
}

std::string ListedRun::subject() const {
    return config ? fact_of(config->engines.back(), "Subject") : "";
}

std::string ListedRun::limit() const {
    if (!config) return {};
    const Limits& first = config->engines.front().limits;
    return to_string(first) +
           (std::ranges::count(config->engines, first, &Entrant::limits) < std::ssize(config->engines) ? " etc." : "");
}

std::string ListedRun::outcome() const {
    if (!verdict.empty()) return verdict;
    if (state == "finished" || state == "damaged") return state;
    if (llr) return fmt::format("{}, LLR {}", state, signed_text(*llr, 2));
    const bool has_target = config->games > 0 && config->engines.size() <= 2;
    return has_target ? fmt::format("{}, {}%", state, 100 * games / config->games) : state;
}

std::vector<ListedRun> find_runs(const fs::path& folder) {
    std::vector<ListedRun> runs;
    add_runs(folder, folder, runs);
    std::ranges::sort(runs, {}, [](const ListedRun& run) { return std::tie(run.started_at, run.folder); });
    return runs;
}

}  // namespace assay::runner
