#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/game_record.hpp"
#include "model/run_config.hpp"

namespace assay::runner {

/// What a game counts as in this run. Nothing for an aborted game, or for one of self-play that was cut short.
[[nodiscard]] std::optional<Result> counted_result(const GameRecord& record, const RunConfig& config);

/// Self-play leaves such a game out of its corpus.
[[nodiscard]] bool is_lopsided(const GameRecord& record);

/// The engine stopped answering, as opposed to answering wrongly.
[[nodiscard]] bool is_crash_or_hang(const Fault& fault);

/// The name of the termination or of the kind of fault.
[[nodiscard]] std::string_view ending_name(const Ending& ending);

/// "candidate (Black) was killed by signal 11"
[[nodiscard]] std::string describe_fault(const GameRecord& record, const RunConfig& config);

}  // namespace assay::runner
