#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "board/position.hpp"

namespace assay {

/// How castling is spelt: e1g1, or e1h1 as in Chess960.
enum class CastlingStyle : std::uint8_t { standard, king_takes_rook };

/// The letters of FEN and SAN, in the order of PieceType.
inline constexpr std::string_view piece_letters = "PNBRQK";

/// From a letter of either case; PieceType::none for any other character.
[[nodiscard]] PieceType piece_type_from_letter(char letter);

/// Upper case for White.
[[nodiscard]] char letter_of(Piece piece);

[[nodiscard]] std::string to_string(Square square);
[[nodiscard]] std::optional<Square> parse_square(std::string_view text);

/// `e2e4`, `e7e8q`, and `0000` for Move::none().
[[nodiscard]] std::string to_coordinates(Move move, CastlingStyle style = CastlingStyle::standard);

/// The legal move that the text names, or Move::none(). Castling may be spelt either way, a promotion in either case.
[[nodiscard]] Move parse_coordinates(const Position& position, std::string_view text);

}  // namespace assay
