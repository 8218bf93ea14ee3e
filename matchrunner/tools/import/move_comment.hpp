#pragma once

#include "model/game_record.hpp"
#include "notation/pgn.hpp"

namespace assay::runner {

/// A move with the figures in its comment, in any of three styles:
///     {+0.34/12 0.25s, n=1234}    {d=12, mt=250, n=1234, wv=0.34}    {[%eval 0.34,12] [%emt 0:00:01]}
/// The last two give scores from White's view, and so does the first if `white_scores`.
[[nodiscard]] MoveRecord import_move(const PgnMove& written, Colour mover, bool white_scores);

}  // namespace assay::runner
