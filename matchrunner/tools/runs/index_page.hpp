#pragma once

#include <span>

#include "tools/runs/listed_run.hpp"

namespace assay::runner {

/// index.html, for the folder that was listed: the newest run first, each linked to its report.
[[nodiscard]] std::string index_page(std::span<const ListedRun> runs);

}  // namespace assay::runner
