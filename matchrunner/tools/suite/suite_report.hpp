#pragma once

#include "report/console.hpp"
#include "tools/suite/problem.hpp"

namespace assay::runner {

/// A problem, where it comes from, and what the engines made of it.
struct SuiteEntry {
    std::string file;
    std::uint64_t line = 0;
    Problem problem;
    std::vector<Attempt> attempts;  ///< One for each engine, or none while some have yet to search it.

    /// "wac.epd:12"
    [[nodiscard]] std::string place() const;
};

/// Prints a table for each file, one for all of them if there are several, and then the positions that one engine
/// missed, or on which several differ. Entries without attempts are left out.
void report_suite(const std::vector<SuiteEntry>& entries, const std::vector<EngineSpec>& engines, const Limits& limits,
                  Console& console);

}  // namespace assay::runner
