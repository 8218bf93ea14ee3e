#pragma once

#include "model/game_record.hpp"
#include "notation/pgn.hpp"

/// From any runner's PGN back to the model, as far as its tags and comments allow.
namespace assay::runner {

/// The opening is the moves commented "book". The number and the engines are left for the caller. A game of a few
/// moves without an engine's figures is taken for a bare result, and its record has no moves.
[[nodiscard]] GameRecord import_game(const PgnGame& game);

/// `Limits{}` if the tags do not say.
[[nodiscard]] Limits imported_limits(const PgnGame& game, Colour side);

}  // namespace assay::runner
