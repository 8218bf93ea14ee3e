#pragma once

#include "model/game_record.hpp"
#include "notation/pgn.hpp"

namespace assay::runner {

/// A fault, whatever result the game was given, if its tags, its last comment or an illegal move show one.
/// A game without a result, or with a fault that cannot be laid at either side's door, is `FaultKind::unfinished`.
[[nodiscard]] Ending import_ending(const PgnGame& game);

/// The result after the moves contradicts the tag.
[[nodiscard]] bool has_two_results(const PgnGame& game);

}  // namespace assay::runner
