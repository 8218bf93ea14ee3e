#pragma once

#include <functional>

#include "cli/presets.hpp"
#include "model/run_config.hpp"

namespace assay::runner {

using ReadMatch = std::function<RunConfig(const Arguments&)>;

/// The matches that follow `first`, each as `read` makes it of its own arguments.
[[nodiscard]] std::vector<NextRun> next_runs(const std::vector<NextArguments>& chain, const RunConfig& first,
                                             const ReadMatch& read);

}  // namespace assay::runner
