#pragma once

#include "model/run_config.hpp"
#include "support/arguments.hpp"

namespace assay::runner {

/// Puts the pool that --pool names, if it names one, in the place of those in `openings`.
void read_named_pool(const Arguments& arguments, OpeningConfig& openings);

/// By --chess960, or because the pool implies it.
[[nodiscard]] bool plays_chess960(const Arguments& arguments);

}  // namespace assay::runner
