#pragma once

#include "board/position.hpp"

namespace assay {

/// True only where neither side can force mate: a lone minor piece, bishops of one colour, minor against minor, KNNK,
/// drawn KPK, and rook's pawns (with the wrong bishop or none) against a king that holds the corner. It declines the
/// positions of those endings that are near a mate, so false does not mean that anyone wins.
[[nodiscard]] bool is_dead_draw(const Position& position);

}  // namespace assay
