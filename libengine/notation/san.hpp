#pragma once

#include <span>
#include <string>
#include <string_view>

#include "board/position.hpp"

namespace assay {

/// Standard algebraic notation of a legal move, with + or #.
[[nodiscard]] std::string to_san(const Position& position, Move move);

/// A line of legal moves, separated by spaces and without numbers.
[[nodiscard]] std::string to_san(Position position, std::span<const Move> line);

enum class SanError : std::uint8_t {
    none,
    invalid,    ///< The text is no move in any position.
    illegal,    ///< No legal move fits it.
    ambiguous,  ///< Several do.
};

/// "is not a move", "is not legal" or "is ambiguous".
[[nodiscard]] std::string_view describe(SanError error);

struct SanReading {
    Move move = Move::none();
    SanError error = SanError::none;

    explicit operator bool() const { return error == SanError::none; }
};

/// Reads SAN, and moves as people type them: coordinates, long algebraic, figurines, German piece letters, either
/// case, 0-0, and with marks of capture, check and merit missing or wrong. Null moves are invalid.
[[nodiscard]] SanReading parse_san(const Position& position, std::string_view text);

}  // namespace assay
