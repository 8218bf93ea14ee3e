#pragma once

#include "openings/sampler.hpp"
#include "report/console.hpp"
#include "workers/workers.hpp"

namespace assay::runner {

/// Reads the pools, and prints their seed. Their warnings go to the console, which must outlive them.
[[nodiscard]] OpeningSampler open_pools(const OpeningConfig& openings, bool chess960, Console& console);

/// This machine's workers, or with `mpi` the whole cluster's.
[[nodiscard]] std::unique_ptr<Workers> start_workers(const RunConfig& config, bool mpi, Console& console);

}  // namespace assay::runner
