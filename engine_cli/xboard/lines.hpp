#pragma once

#include "api/engine.hpp"

namespace assay::xboard {

[[nodiscard]] std::vector<std::string> feature_lines(const Options& options);

/// In coordinates, but Chess960 castles as O-O and O-O-O.
[[nodiscard]] std::string move_text(Move move, bool chess960);

/// The legal move that the text names in coordinates or SAN, or Move::none().
[[nodiscard]] Move read_move(const Position& position, std::string_view text);

/// Depth, score, centiseconds, nodes and PV.
[[nodiscard]] std::string thinking_line(const Position& root, const SearchReport& report);

/// The answer to `.` in analysis, as of the last finished iteration.
[[nodiscard]] std::string status_line(const Position& root, const SearchReport& report);

/// The lines that follow `move`.
[[nodiscard]] std::array<std::string, 4> report_lines(const Position& root, const SearchReport& report,
                                                      double first_move_cutoff_rate);

/// Such as `1-0 {White mates}`.
[[nodiscard]] std::string result_line(GameEnd end, Colour side_to_move);

}  // namespace assay::xboard
