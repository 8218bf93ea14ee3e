#include "builds/bench.hpp"

#include <fstream>

#include <fmt/format.h>
#include <algorithm>

#include "builds/build_log.hpp"
#include "notation/numbers.hpp"
#include "notation/text.hpp"
#include "notation/words.hpp"
#include "platform/file_lock.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "platform/program.hpp"

namespace assay::runner {
namespace {

/// "N nodes M nps", or "Nodes searched : N".
std::optional<std::uint64_t> bench_nodes(std::string_view line) {
    if (starts_ignoring_case(line, "Nodes searched")) {
        return to_number<std::uint64_t>(without_blanks(line.substr(line.find(':') + 1)));
    }
    if (line.starts_with("info")) return std::nullopt;
    for (Words words(line); !words.empty();) {
        const auto number = to_number<std::uint64_t>(words.next());
        if (number && equal_ignoring_case(words.peek(), "nodes")) return number;
    }
    return std::nullopt;
}

/// "N nodes M nps", "NPS: M", or "Nodes/second : M".
std::optional<double> bench_nps(std::string line) {
    if (line.starts_with("info")) return std::nullopt;
    std::ranges::replace(line, ':', ' ');
    std::optional<double> number;
    for (Words words(line); !words.empty();) {
        const std::string_view word = words.next();
        if (equal_ignoring_case(word, "nps") || equal_ignoring_case(word, "Nodes/second")) {
            const std::optional<double> next = to_number<double>(words.peek());
            return next ? next : number;
        }
        number = to_number<double>(word);
    }
    return std::nullopt;
}

std::optional<std::uint64_t> run_bench(const Build& build) {
    const std::filesystem::path log = bench_path(build).string() + ".log";
    bool ended = false;
    try {
        ended = !run_logged({build.binary.string(), {"bench"}, build.folder.string()}, log, std::chrono::seconds(60))
                     .fate.empty();
    } catch (const LaunchError&) {
        return std::nullopt;  // The match will say why it cannot start.
    }
    std::optional<std::uint64_t> nodes;
    for (const std::string& line : ended ? last_lines_of(log) : Lines{}) {
        if (const auto found = bench_nodes(line)) nodes = found;
    }
    std::filesystem::remove(log);
    return nodes;
}

}  // namespace

std::optional<std::uint64_t> stated_bench(const Lines& message) {
    std::optional<std::uint64_t> stated;
    for (std::string line : message) {
        std::ranges::replace(line, ':', ' ');
        std::erase(line, ',');
        Words words(line);
        if (!equal_ignoring_case(words.next(), "bench")) continue;
        const auto count = to_number<std::uint64_t>(words.next());
        if (count && (words.empty() || words.peek() == "nodes" || words.peek().starts_with('('))) stated = count;
    }
    return stated;
}

double bench_speed(const EngineSpec& engine) {
    Invocation command{engine.command, engine.args, engine.dir};
    command.args.emplace_back("bench");
    const std::filesystem::path folder = platform::make_unique_folder(std::filesystem::temp_directory_path(), "bench");
    const bool ended = !run_logged(command, folder / "log", longest_bench).fate.empty();
    double speed = 0;
    for (const std::string& line : ended ? last_lines_of(folder / "log") : Lines{})
        speed = bench_nps(line).value_or(speed);
    std::filesystem::remove_all(folder);
    if (speed > 0) return speed;
    throw std::runtime_error(
        fmt::format(R"(--reference-nps: "{} bench" {})", engine.label,
                    ended ? R"(prints no speed, such as "123456 nodes 789012 nps")" : "does not end"));
}

std::filesystem::path bench_path(const Build& build) {
    return build.folder.string() + ".bench";
}

std::optional<std::uint64_t> bench_of(const Build& build) {
    const FileLock lock = FileLock::acquire(build.folder.string() + ".lock");
    if (std::string kept; std::getline(std::ifstream(bench_path(build)), kept)) return to_number<std::uint64_t>(kept);
    const std::optional<std::uint64_t> nodes = run_bench(build);
    replace_file(bench_path(build), (nodes ? std::to_string(*nodes) : "n/a") + '\n');
    return nodes;
}

}  // namespace assay::runner
