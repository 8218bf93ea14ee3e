#pragma once

#include <string>

#include "report/html/findings.hpp"
#include "report/summary.hpp"

namespace assay::runner {

/// report.html: one file that needs no network, and whose size does not grow with the games.
[[nodiscard]] std::string html_report(const Summary& summary, const html::Findings& findings);

}  // namespace assay::runner
