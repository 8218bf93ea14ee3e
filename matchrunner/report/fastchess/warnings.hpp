#pragma once

#include "model/game_record.hpp"
#include "model/run_config.hpp"
#include "support/text.hpp"

namespace assay::runner::fastchess {

/// The lines that begin "Warning;", each with those that explain it: for flawed PVs, bad moves and engines that hang.
[[nodiscard]] Lines warnings_of(const GameRecord& record, const RunConfig& config);

}  // namespace assay::runner::fastchess
