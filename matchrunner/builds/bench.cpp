#include "builds/bench.hpp"

#include <fstream>

#include "builds/build_log.hpp"
#include "notation/numbers.hpp"
#include "notation/text.hpp"
#include "notation/words.hpp"
#include "platform/file_lock.hpp"
#include "platform/files.hpp"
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

std::optional<std::uint64_t> run_bench(const Build& build) {
    const std::filesystem::path log = bench_path(build).string() + ".log";
    bool ended = false;
    try {
        ended = !run_logged({build.binary, {"bench"}, build.folder}, log, std::chrono::seconds(60)).fate.empty();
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
