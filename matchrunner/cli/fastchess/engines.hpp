#pragma once

#include "cli/fastchess/clause.hpp"
#include "model/run_config.hpp"

namespace assay::runner::fastchess {

/// The words after -engine or -each.
[[nodiscard]] std::vector<Setting> engine_settings(const Clause& clause);

/// Of two settings with one key, the later counts.
[[nodiscard]] Entrant read_entrant(std::vector<Setting> settings);

}  // namespace assay::runner::fastchess
