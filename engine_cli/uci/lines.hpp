#pragma once

#include "api/engine.hpp"
#include "api/wdl.hpp"
#include "notation/coordinates.hpp"

namespace assay::uci {

[[nodiscard]] std::string option_line(const Option& option);
/// `info` with a depth, a score and a PV.
[[nodiscard]] std::string thinking_line(const SearchReport& report, CastlingStyle style,
                                        const std::optional<WdlChances>& chances);
/// `info` with only the work done.
[[nodiscard]] std::string effort_line(const SearchReport& report);
/// `info` with the current move and the work done. It has no depth, so that every line with a depth has a score.
[[nodiscard]] std::string progress_line(const SearchProgress& progress, CastlingStyle style);
[[nodiscard]] std::string best_move_line(const SearchReport& report, CastlingStyle style);
/// The board, its FEN and its key, for the command `d`.
[[nodiscard]] std::string diagram(const Position& position);

}  // namespace assay::uci
