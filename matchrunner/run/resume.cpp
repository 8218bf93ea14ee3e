#include "run/resume.hpp"

#include <fmt/format.h>

#include "journal/stamps.hpp"
#include "run/loop.hpp"
#include "run/resources.hpp"
#include "support/small_file.hpp"

namespace assay::runner {
namespace {

constexpr std::string_view changed_file = "has changed since the run began, so the rest would not be the same test";

void check_pools(const OpeningConfig& openings, const OpeningSampler& pools) {
    const std::vector<std::string> hashes = pools.pool_hashes();
    for (std::size_t pool = 0; pool < hashes.size(); ++pool) {
        if (hashes[pool] != openings.pools[pool].hash) {
            throw std::runtime_error(fmt::format("{} {}", openings.pools[pool].path, changed_file));
        }
    }
}

/// Returns the run's folder as it is reached from there.
std::filesystem::path return_to_working_folder(const std::filesystem::path& folder) {
    const std::filesystem::path whole_path = absolute_path(folder);
    return enter_working_folder(JournalReader(folder).config()) ? whole_path : folder;
}

}  // namespace

StoredRun::StoredRun(const std::filesystem::path& folder)
    : folder_(return_to_working_folder(folder)), journal_(Journal::reopen(folder_)), setup_(stored_setup(folder_)) {}

/// A target may be lowered, but not below what the PGN already holds.
void StoredRun::check_targets(const RunSetup& changed) const {
    Fold before(setup_);
    Fold after(changed);
    before.add_journal(folder_);
    after.add_journal(folder_);
    const std::int64_t played = before.standings().totals().games();
    if (after.standings().totals().games() < played) {
        throw std::runtime_error(fmt::format(
            "the run has already played {}, and these flags would have stopped it sooner", counted(played, "game")));
    }
}

int StoredRun::resume(ResumeRequest request, Console& console) {
    if (request.may_stop_sooner) check_targets(request.setup);
    RunConfig config = request.setup.config;
    config.workers = request.workers.value_or(config.workers);
    check_engine_files(config, changed_file);
    OpeningSampler pools = open_pools(config.openings, config.rules.chess960, console);
    check_pools(config.openings, pools);
    std::unique_ptr<Workers> workers = start_workers(config, request.mpi, console);

    const JournalHeader header = header_of(request.setup);
    if (encode_header(header) != encode_header(header_of(setup_))) journal_.amend(header);
    return RunLoop(std::move(request.setup), folder_, journal_, console)
        .run(pools, std::move(workers), {request.mpi, request.deadline, request.workers});
}

}  // namespace assay::runner
