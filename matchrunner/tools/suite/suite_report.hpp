#pragma once

#include "report/console.hpp"
#include "tools/suite/suite_file.hpp"

namespace assay::runner {

/// Prints a table for each file, one for all of them if there are several, and then the positions that one engine
/// missed, or on which several differ. Entries without attempts are left out.
void report_suite(const std::vector<SuiteEntry>& entries, const std::vector<EngineSpec>& engines, const Limits& limits,
                  Console& console);

}  // namespace assay::runner
