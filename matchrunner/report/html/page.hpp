#pragma once

#include <string>

#include "report/results.hpp"

namespace assay::runner {

/// report.html: one file that needs no network, and whose size does not grow with the games.
[[nodiscard]] std::string html_report(const Standings& standings, RunState state);

}  // namespace assay::runner
