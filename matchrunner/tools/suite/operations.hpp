#pragma once

#include <vector>

#include "notation/epd.hpp"

namespace assay::runner {

/// A suite's operations as their author meant them: with opcodes in lower case, the semicolons that were left out,
/// no marks or move numbers among the moves, and "bm #3" as "dm 3".
[[nodiscard]] std::vector<EpdOperation> mended_operations(const std::vector<EpdOperation>& written);

}  // namespace assay::runner
