#pragma once

#include "model/game_job.hpp"
#include "report/console.hpp"

namespace assay::runner {

struct CheckRequest {
    EngineSpec engine;  ///< With no protocol, options or raw lines, it is checked in each protocol that it speaks.
    GameRules rules;
};

/// Prints each check's finding as it comes, and then a summary. Returns the exit status.
[[nodiscard]] int run_check(CheckRequest request, Console& console);

}  // namespace assay::runner
