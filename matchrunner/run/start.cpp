#include "run/start.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <future>

#include "journal/stamps.hpp"
#include "players/probe.hpp"
#include "report/output.hpp"
#include "run/loop.hpp"
#include "run/resources.hpp"
#include "support/small_file.hpp"
#include "workers/local_workers.hpp"

namespace assay::runner {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t probes_at_once = 2;

void probe_engines(RunSetup& setup, const InspectEngine& inspect, Console& console) {
    RunConfig& config = setup.config;
    const auto probe = [&config](Entrant& engine) { return probe_entrant(engine, config.rules); };
    for (std::size_t first = 0; first < config.engines.size(); first += probes_at_once) {
        std::vector<std::future<EngineProfile>> profiles;
        for (std::size_t place = first; place < std::min(first + probes_at_once, config.engines.size()); ++place) {
            profiles.push_back(std::async(std::launch::async, probe, std::ref(config.engines[place])));
        }
        for (std::size_t done = 0; done < profiles.size(); ++done) {
            const EngineProfile profile = profiles[done].get();
            for (const std::string& warning : profile.warnings) console.warn_of_result(warning);
            if (inspect) inspect(setup, config.engines[first + done], profile);
        }
    }
}

/// A mistake in a later run of the chain should not come to light only after hours.
void check_next_runs(std::vector<NextRun>& chain, Console& console) {
    const Lines of_the_builds = console.result_warnings();
    for (NextRun& next : chain) {
        if (!next.config.engines.front().files.empty()) continue;  // The chain's first run has done this.
        std::ignore = plan_workers(next.config);
        for (FileStamp& pool : next.config.openings.pools) {
            if (!fs::exists(pool.path)) throw std::runtime_error(pool.path + ": no such file");
            pool.path = absolute_path(pool.path);
        }
        RunSetup setup(next.config, Match());
        probe_engines(setup, {}, console);
        next = {next.preset, setup.config, of_the_builds};
    }
}

/// Appending to one of these would spoil it, or the run.
void check_outputs(const RunConfig& config, const fs::path& folder) {
    std::vector<fs::path> taken{journal_path(folder), folder / "result.json", folder / "report.html",
                                folder / "summary.md"};
    for (const FileStamp& pool : config.openings.pools) taken.emplace_back(pool.path);
    for (const Entrant& engine : config.engines) taken.emplace_back(engine.spec.command);
    const auto claim = [&taken](std::string_view flag, const fs::path& output) {
        std::error_code unreachable;
        if (fs::exists(output, unreachable) && !fs::is_regular_file(output, unreachable)) return;
        const fs::path real = fs::weakly_canonical(fs::absolute(output), unreachable);
        for (const fs::path& other : taken) {
            if (!real.empty() && real == fs::weakly_canonical(fs::absolute(other), unreachable)) {
                throw std::runtime_error(
                    fmt::format("--{} {}: the run has another use for that file", flag, output.string()));
            }
        }
        taken.push_back(output);
    };
    claim("pgn-out", pgn_path(config, folder));
    claim("log", log_path(config, folder));
    if (!config.output.epd.empty()) claim("epd-out", config.output.epd);
}

}  // namespace

EngineProfile probe_entrant(Entrant& engine, const GameRules& rules) {
    EngineProfile profile = probe_engine(engine.spec, engine.limits, rules);
    engine.spec.protocol = profile.protocol;
    engine.id = profile.name;
    engine.files = stamp_nets(engine.spec.options, engine.spec.dir);
    engine.files.insert(engine.files.begin(), stamp_file(engine.spec.command));
    return profile;
}

int start_run(RunRequest request, Console& console) {
    RunConfig& config = request.setup.config;
    std::ignore = plan_workers(config);
    check_next_runs(request.setup.then, console);
    OpeningSampler pools = open_pools(config.openings, config.rules.chess960, console);
    const std::vector<std::string> hashes = pools.pool_hashes();
    for (std::size_t pool = 0; pool < hashes.size(); ++pool) {
        config.openings.pools[pool] = {absolute_path(config.openings.pools[pool].path), hashes[pool]};
    }
    probe_engines(request.setup, request.inspect, console);
    std::unique_ptr<Workers> workers = start_workers(config, request.mpi, console);

    const fs::path folder = request.folder.empty()
                                ? create_numbered_folder(time_text(std::time(nullptr), "matches/%Y%m%d-%H%M%S"))
                                : request.folder;
    check_outputs(config, folder);
    std::error_code no_file;
    const std::uintmax_t epd_size = fs::file_size(config.output.epd, no_file);
    if (!no_file && std::ranges::count(request.emptied, fs::path(config.output.epd)) == 0)
        config.output.epd_start = epd_size;
    request.setup.progress.warnings = console.result_warnings();
    Journal journal = Journal::create(folder, header_of(request.setup));
    std::optional<RunLoop> loop;
    try {
        for (const fs::path& output : request.emptied) {
            if (fs::is_regular_file(output)) fs::resize_file(output, 0);
        }
        loop.emplace(std::move(request.setup), folder, journal, console);
    } catch (const std::exception&) {
        // Nothing was played, and the same --out must work once the cause is mended.
        std::error_code ignored;
        fs::remove(journal_path(folder), ignored);
        throw;
    }
    return loop->run(pools, std::move(workers), {request.mpi, request.deadline});
}

}  // namespace assay::runner
