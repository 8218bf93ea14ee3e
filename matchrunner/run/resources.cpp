#include "run/resources.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "workers/cluster.hpp"
#include "workers/local_workers.hpp"

namespace assay::runner {

OpeningSampler open_pools(const OpeningConfig& openings, bool chess960, Console& console) {
    console.note(fmt::format("OPENING_SEED={}", openings.seed));
    OpeningRequest request{{},       openings.min_plies,         openings.max_plies, openings.seed,
                           chess960, openings.reader.value_or(1)};
    request.dfrc = openings.generated == GeneratedPool::dfrc;
    for (const FileStamp& pool : openings.pools) request.pools.emplace_back(pool.path);
    request.takes_whole_lines = openings.order != OpeningOrder::sampled;
    request.is_sequential = openings.order == OpeningOrder::sequential;
    request.skipped = openings.skipped;
    return {std::move(request), [&console](const std::string& message) { console.warn(message); }};
}

std::unique_ptr<Workers> start_workers(const RunConfig& config, bool mpi, Console& console) {
    const WorkerPlan plan = mpi ? plan_workers(config) : calibrated_plan(config);
    if (plan.time_scale) {
        console.note(fmt::format("the bench runs at {:.0f} nps here, so clocks are multiplied by {:.3f}",
                                 config.reference_nps / *plan.time_scale, *plan.time_scale));
    }
    if (plan.load > 1 && std::ranges::any_of(config.engines, depends_on_time, &Entrant::limits)) {
        console.warn_of_result(
            "there are more engine threads than usable cores, so engines get less time than their clocks say");
    }
    return mpi ? lead_cluster(config) : std::make_unique<LocalWorkers>(plan);
}

}  // namespace assay::runner
