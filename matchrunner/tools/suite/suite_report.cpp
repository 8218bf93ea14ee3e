#include "tools/suite/suite_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "notation/fen.hpp"
#include "notation/san.hpp"

namespace assay::runner {
namespace {

using Entries = std::vector<const SuiteEntry*>;

class SuiteMean {
public:
    template <typename Number>
    void add(const std::optional<Number>& value) {
        if (!value) return;
        sum_ += static_cast<double>(*value);
        ++count_;
    }
    [[nodiscard]] std::optional<double> value() const {
        return count_ > 0 ? std::optional(sum_ / count_) : std::nullopt;
    }

private:
    double sum_ = 0;
    int count_ = 0;
};

std::optional<double> seconds_to_solve(const Attempt& attempt) {
    return attempt.solved_after ? std::optional(to_seconds(*attempt.solved_after)) : std::nullopt;
}

/// One engine's attempts, summed.
struct SuiteScore {
    SuiteScore(const Entries& entries, std::size_t engine) {
        for (const SuiteEntry* entry : entries) {
            const Attempt& attempt = entry->attempts[engine];
            solved += attempt.solved_after ? 1 : 0;
            faults += attempt.fault.empty() ? 0 : 1;
            short_mates += attempt.undercuts_mate ? 1 : 0;
            seconds += to_seconds(attempt.search.elapsed);
            if (attempt.search.nodes) nodes = nodes.value_or(0) + *attempt.search.nodes;
            depth.add(attempt.search.depth);
            time_to_solve.add(seconds_to_solve(attempt));
            first_move_beta.add(attempt.search.first_move_beta);
        }
    }

    int solved = 0;
    int faults = 0;
    int short_mates = 0;
    double seconds = 0;
    std::optional<std::uint64_t> nodes;
    SuiteMean depth;
    SuiteMean time_to_solve;
    SuiteMean first_move_beta;
};

template <typename Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

std::string with_unit(std::optional<double> value, int decimals, const char* unit) {
    return fixed_text(value, decimals) + (value ? unit : "");
}

std::string move_played(const SuiteEntry& entry, const Attempt& attempt) {
    if (!attempt.search.move) return attempt.fault.empty() ? "resigns" : "fault";
    return to_san(entry.problem.position, attempt.search.move);
}

Lines score_table(const std::string& title, std::size_t positions, const std::vector<SuiteScore>& scores,
                  const std::vector<EngineSpec>& engines) {
    std::vector<Lines> rows{{printable(title)}};
    for (const EngineSpec& engine : engines) rows.back().push_back(printable(engine.name));
    const auto add_row = [&](const char* name, const auto& cell) {
        rows.push_back({name});
        for (const SuiteScore& score : scores) rows.back().push_back(cell(score));
    };
    const auto add_count_if_any = [&](const char* name, int SuiteScore::* count) {
        if (std::ranges::all_of(scores, [&](const SuiteScore& score) { return score.*count == 0; })) return;
        add_row(name, [&](const SuiteScore& score) { return std::to_string(score.*count); });
    };
    add_row("solved", [&](const SuiteScore& score) { return fmt::format("{}/{}", score.solved, positions); });
    add_row("nodes", [](const SuiteScore& score) { return score.nodes ? std::to_string(*score.nodes) : "n/a"; });
    if (const auto first = static_cast<double>(scores.front().nodes.value_or(0)); scores.size() > 1 && first > 0) {
        add_row("nodes against the first", [&](const SuiteScore& score) {
            return score.nodes ? fmt::format("{:.3f}", static_cast<double>(*score.nodes) / first) : "n/a";
        });
    }
    add_row("mean depth", [](const SuiteScore& score) { return fixed_text(score.depth.value(), 2); });
    add_row("time", [](const SuiteScore& score) { return with_unit(score.seconds, 2, "s"); });
    add_row("mean time to solve",
            [](const SuiteScore& score) { return with_unit(score.time_to_solve.value(), 3, "s"); });
    add_row("first-move cutoffs",
            [](const SuiteScore& score) { return with_unit(score.first_move_beta.value(), 1, "%"); });
    add_count_if_any("mates shorter than dm", &SuiteScore::short_mates);
    add_count_if_any("faults", &SuiteScore::faults);
    return aligned(rows, 0);
}

/// `file` is empty for all files together.
void report_scores(const std::optional<std::string>& file, const Entries& entries,
                   const std::vector<EngineSpec>& engines, Console& console) {
    std::vector<SuiteScore> scores;
    for (const EngineSpec& engine : engines) {
        const SuiteScore& score = scores.emplace_back(entries, scores.size());
        console.event("suite", {{"file", or_null(file)},
                                {"engine", engine.name},
                                {"positions", entries.size()},
                                {"solved", score.solved},
                                {"nodes", or_null(score.nodes)},
                                {"depth", or_null(score.depth.value())},
                                {"seconds", score.seconds},
                                {"seconds_to_solve", or_null(score.time_to_solve.value())},
                                {"first_move_beta", or_null(score.first_move_beta.value())},
                                {"mates_shorter_than_dm", score.short_mates},
                                {"faults", score.faults}});
    }
    console.print({""});
    console.print(score_table(file.value_or("all files"), entries.size(), scores, engines));
}

void report_attempts(const SuiteEntry& entry, const std::vector<EngineSpec>& engines, Console& console) {
    for (std::size_t engine = 0; engine < engines.size(); ++engine) {
        const Attempt& attempt = entry.attempts[engine];
        console.event("position", {{"file", entry.file},
                                   {"line", entry.line},
                                   {"id", entry.problem.id},
                                   {"fen", to_fen(entry.problem.position)},
                                   {"goal", entry.problem.goal()},
                                   {"engine", engines[engine].name},
                                   {"move", attempt.search.move ? Json(move_played(entry, attempt)) : Json()},
                                   {"solved", attempt.solved_after.has_value()},
                                   {"nodes", or_null(attempt.search.nodes)},
                                   {"depth", or_null(attempt.search.depth)},
                                   {"seconds", to_seconds(attempt.search.elapsed)},
                                   {"seconds_to_solve", or_null(seconds_to_solve(attempt))},
                                   {"first_move_beta", or_null(attempt.search.first_move_beta)},
                                   {"fault", attempt.fault.empty() ? Json() : Json(attempt.fault)}});
    }
}

Lines notable_positions(const Entries& entries, const std::vector<EngineSpec>& engines) {
    constexpr std::size_t longest_id = 24;
    const bool is_comparison = engines.size() > 1;
    std::vector<Lines> rows{{"position", "goal"}};
    for (const EngineSpec& engine : engines) rows.back().push_back(printable(engine.name));
    for (const SuiteEntry* entry : entries) {
        const auto solvers = static_cast<std::size_t>(std::ranges::count_if(
            entry->attempts, [](const Attempt& attempt) { return attempt.solved_after.has_value(); }));
        if (solvers == engines.size() || (solvers == 0 && is_comparison)) continue;
        const std::string& id = entry->problem.id;
        rows.push_back({printable(entry->place() + (id.empty() || id.size() > longest_id ? "" : ' ' + id)),
                        entry->problem.goal()});
        for (const Attempt& attempt : entry->attempts) {
            rows.back().push_back((attempt.solved_after ? "solved: " : "") + move_played(*entry, attempt));
        }
    }
    if (rows.size() == 1) return is_comparison ? Lines{"", "The engines solved the same positions."} : Lines{};
    Lines lines = aligned(rows, 0);
    const std::string count = counted(std::ssize(rows) - 1, "position");
    lines.insert(lines.begin(), {"", is_comparison ? "They differ on " + count + ':' : "Missed " + count + ':'});
    return lines;
}

}  // namespace

void report_suite(const std::vector<SuiteEntry>& entries, const std::vector<EngineSpec>& engines, const Limits& limits,
                  Console& console) {
    Entries all;
    std::vector<Entries> files;
    for (const SuiteEntry& entry : entries) {
        if (entry.attempts.empty()) continue;
        if (all.empty() || all.back()->file != entry.file) files.emplace_back();
        all.push_back(&entry);
        files.back().push_back(&entry);
        if (console.wants_events()) report_attempts(entry, engines, console);
    }
    console.print({fmt::format("{} at {}", counted(std::ssize(all), "position"), to_string(limits))});
    if (all.empty()) return;
    for (const Entries& file : files) report_scores(file.front()->file, file, engines, console);
    if (files.size() > 1) report_scores(std::nullopt, all, engines, console);
    console.print(notable_positions(all, engines));
}

}  // namespace assay::runner
