#pragma once

#include "board/position.hpp"
#include "board/score.hpp"
#include "eval/classical/pawn_table.hpp"

namespace assay::classical {

/// For the side to move. Knows nothing of `known_ending`, which comes first.
[[nodiscard]] Score evaluate(const Position& position, PawnTable& pawn_table);

}  // namespace assay::classical
