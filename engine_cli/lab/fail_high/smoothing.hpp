#pragma once

#include <string>

#include "lab/fail_high/counts.hpp"

namespace assay::lab {

/// The upper end of the 95% Wilson interval; 1 without trials.
[[nodiscard]] double wilson_upper_bound(double rate, double trials);

/// Each cell's upper bound, after shrinking its counts towards ever coarser marginals.
[[nodiscard]] FailHighTable smooth(const FailHighCounts& counts);

/// The table as the engine includes it.
[[nodiscard]] std::string table_source(const FailHighTable& table);

}  // namespace assay::lab
