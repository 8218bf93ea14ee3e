#pragma once

#include "board/position.hpp"

namespace assay {

/// Whether the side with the pawn wins. The position must hold two kings, one pawn and nothing else.
[[nodiscard]] bool kpk_is_win(const Position& position);

}  // namespace assay
