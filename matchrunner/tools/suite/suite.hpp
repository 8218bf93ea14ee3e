#pragma once

#include <string>
#include <vector>

#include "model/game_job.hpp"
#include "report/console.hpp"

namespace assay::runner {

struct SuiteRequest {
    std::vector<std::string> files;
    std::vector<EngineSpec> engines;
    Limits limits;
    GameRules rules;
    bool go_mate = false;  ///< Ask for each problem's mate, where it has one.
    int workers = 0;       ///< 0 for as many as the cores allow.
};

/// Has each engine search each position, and prints the results. Returns the exit status.
[[nodiscard]] int run_suite(SuiteRequest request, Console& console);

}  // namespace assay::runner
