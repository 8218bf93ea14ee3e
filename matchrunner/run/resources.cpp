#include "run/resources.hpp"

#include <fmt/format.h>

#include "workers/cluster.hpp"
#include "workers/local_workers.hpp"

namespace assay::runner {

OpeningSampler open_pools(const OpeningConfig& openings, bool chess960, Console& console) {
    console.note(fmt::format("OPENING_SEED={}", openings.seed));
    OpeningRequest request{{},       openings.min_plies,         openings.max_plies, openings.seed,
                           chess960, openings.reader.value_or(1)};
    request.dfrc = openings.generated == GeneratedPool::dfrc;
    for (const FileStamp& pool : openings.pools) request.pools.emplace_back(pool.path);
    return {std::move(request), [&console](const std::string& message) { console.warn(message); }};
}

std::unique_ptr<Workers> start_workers(const RunConfig& config, bool mpi, Console& console) {
    const WorkerPlan plan = plan_workers(config);
    if (plan.load > 1 && depends_on_time(config.engines[0].limits)) {
        console.warn_of_result(
            "there are more engine threads than usable cores, so engines get less time than their clocks say");
    }
    return mpi ? lead_cluster(config) : std::make_unique<LocalWorkers>(plan);
}

}  // namespace assay::runner
