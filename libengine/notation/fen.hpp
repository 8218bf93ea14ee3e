#pragma once

#include <string>
#include <string_view>

#include "board/position.hpp"

namespace assay {

inline constexpr std::string_view start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// How castling rights are written. X-FEN is plain FEN for standard chess.
enum class FenStyle : std::uint8_t { xfen, shredder };

/// Reads FEN, X-FEN or Shredder-FEN; the fields after the side to move may be missing. Throws InvalidPosition.
[[nodiscard]] Position parse_fen(std::string_view text);

[[nodiscard]] std::string to_fen(const Position& position, FenStyle style = FenStyle::xfen);

}  // namespace assay
