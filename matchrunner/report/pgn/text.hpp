#pragma once

#include <string>
#include <string_view>

#include "model/game_record.hpp"
#include "model/run_config.hpp"
#include "notation/pgn.hpp"

namespace assay::runner {

/// How every game that the runner writes begins.
inline constexpr std::string_view pgn_game_prefix = "[Event \"matchrunner ";

/// The first line of each of this run's games.
[[nodiscard]] std::string pgn_event_line(const RunConfig& config);

/// Where the Event is the user's, and so may be anyone's, this tag gives the run's id and the game's number.
inline constexpr std::string_view game_id_tag = "RunGame";
[[nodiscard]] PgnTag game_id(const GameRecord& record, const RunConfig& config);

[[nodiscard]] PgnResult pgn_result(const std::optional<Result>& result);

/// The PGN standard's word for how a result came about.
[[nodiscard]] std::string_view termination_tag(Termination termination);

/// "+0.34", "-M5", or "+M" for a mate of unknown length.
[[nodiscard]] std::string score_text(EngineScore score);

/// "1-0", "0-1", "1/2-1/2" or "*".
[[nodiscard]] std::string_view result_text(const std::optional<Result>& result);

/// One game in export format, with the empty line that follows it.
[[nodiscard]] std::string pgn_text(const GameRecord& record, const RunConfig& config);

}  // namespace assay::runner
