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

/// Adds a file's problems, and warns of the lines that are none. Throws if all are.
void read_suite(const std::string& file, bool chess960, std::vector<SuiteEntry>& entries, Console& console);

}  // namespace assay::runner
