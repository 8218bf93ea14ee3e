#pragma once

#include <string>
#include <string_view>

#include "model/game_record.hpp"

/// A game of self-play in about two characters a move. It keeps each move with its score and depth; of nodes and times,
/// only the game's sums. Every constant in the source is a part of the journal's version 2.
namespace assay::runner {

/// Whether the game has nothing else to lose: no fault, overrun or PV, for example.
[[nodiscard]] bool can_be_packed(const GameRecord& record);

/// All but the number, the FEN and the host, which the checksum covers too. For a game that has its `search_sums`.
[[nodiscard]] std::string pack_game(GameRecord record);
/// Into a record that has only those three. Throws std::runtime_error if any of them, or the text, is damaged.
void unpack_game(std::string_view text, GameRecord& record);

}  // namespace assay::runner
