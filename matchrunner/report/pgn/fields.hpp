#pragma once

#include <string>

#include "model/game_record.hpp"
#include "model/output_config.hpp"

namespace assay::runner {

/// "0.125s"
[[nodiscard]] std::string seconds_text(Duration time);

/// Appends ", n=5000, sd=12" and so on: those of `output`'s fields that the move has, all but the time.
void append_fields(std::string& comment, const MoveRecord& move, const OutputConfig& output);
/// Appends `, line="..."` for each line that was kept.
void append_kept_lines(std::string& comment, const MoveRecord& move);

}  // namespace assay::runner
