#pragma once

#include <string>

#include "model/game_record.hpp"

/// The lines and the PGN of fastchess and cutechess-cli. Programs parse them, so the words are theirs.
namespace assay::runner::fastchess {

/// "White mates", "Black disconnects"
[[nodiscard]] std::string ending_phrase(const GameRecord& record);

/// The PGN's Termination.
[[nodiscard]] std::string_view termination_phrase(const Ending& ending);

/// What the engine gave for a move, if that is how the game ended.
[[nodiscard]] std::optional<std::string> bad_move_of(const Ending& ending);

/// "10+0.1", "0.5/move", "5000 nodes" or "8 plies".
[[nodiscard]] std::string limit_phrase(const Limits& limits);

[[nodiscard]] std::string coordinates_of(Move move, const GameRules& rules);

}  // namespace assay::runner::fastchess
