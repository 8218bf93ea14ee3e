#pragma once

#include <string>

#include "model/game_record.hpp"
#include "model/run_config.hpp"

namespace assay::runner::fastchess {

/// One game, with the empty line that follows it.
[[nodiscard]] std::string pgn_text(const GameRecord& record, const RunConfig& config);

}  // namespace assay::runner::fastchess
