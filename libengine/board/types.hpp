#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace assay {

enum class Colour : std::uint8_t { white, black };

enum class PieceType : std::uint8_t { pawn, knight, bishop, rook, queen, king, none };

// clang-format off
enum class Piece : std::uint8_t {
    white_pawn, black_pawn, white_knight, black_knight, white_bishop, black_bishop,
    white_rook, black_rook, white_queen, black_queen, white_king, black_king, none
};

enum class Square : std::uint8_t {
    a1, b1, c1, d1, e1, f1, g1, h1,
    a2, b2, c2, d2, e2, f2, g2, h2,
    a3, b3, c3, d3, e3, f3, g3, h3,
    a4, b4, c4, d4, e4, f4, g4, h4,
    a5, b5, c5, d5, e5, f5, g5, h5,
    a6, b6, c6, d6, e6, f6, g6, h6,
    a7, b7, c7, d7, e7, f7, g7, h7,
    a8, b8, c8, d8, e8, f8, g8, h8, none
};
// clang-format on

using Key = std::uint64_t;

template <typename Enum>
[[nodiscard]] constexpr int index_of(Enum value) {
    return static_cast<int>(value);
}

/// An array that only its own kind of index opens.
template <typename Index, typename Value, std::size_t Size>
struct EnumArray {
    std::array<Value, Size> values;

    constexpr Value& operator[](Index index) { return values[static_cast<std::size_t>(index)]; }
    constexpr const Value& operator[](Index index) const { return values[static_cast<std::size_t>(index)]; }
    constexpr auto begin() { return values.begin(); }
    constexpr auto end() { return values.end(); }
    [[nodiscard]] constexpr auto begin() const { return values.begin(); }
    [[nodiscard]] constexpr auto end() const { return values.end(); }
    constexpr bool operator==(const EnumArray& other) const { return values == other.values; }
};

template <typename Value>
using ByColour = EnumArray<Colour, Value, 2>;
template <typename Value>
using ByPieceType = EnumArray<PieceType, Value, 6>;
template <typename Value>
using ByPiece = EnumArray<Piece, Value, 12>;
template <typename Value>
using BySquare = EnumArray<Square, Value, 64>;

inline constexpr std::array both_colours{Colour::white, Colour::black};
inline constexpr std::array all_piece_types{PieceType::pawn, PieceType::knight, PieceType::bishop,
                                            PieceType::rook, PieceType::queen,  PieceType::king};

[[nodiscard]] constexpr Colour operator~(Colour colour) {
    return static_cast<Colour>(index_of(colour) ^ 1);
}

[[nodiscard]] constexpr const char* name_of(Colour colour) {
    return colour == Colour::white ? "White" : "Black";
}

[[nodiscard]] constexpr Piece make_piece(Colour colour, PieceType type) {
    return static_cast<Piece>(index_of(type) * 2 + index_of(colour));
}

/// PieceType::none for Piece::none.
[[nodiscard]] constexpr PieceType type_of(Piece piece) {
    return static_cast<PieceType>(index_of(piece) >> 1);
}

[[nodiscard]] constexpr Colour colour_of(Piece piece) {
    return static_cast<Colour>(index_of(piece) & 1);
}

/// Files and ranks count from 0.
[[nodiscard]] constexpr Square make_square(int file, int rank) {
    return static_cast<Square>(rank * 8 + file);
}

[[nodiscard]] constexpr int file_of(Square square) {
    return index_of(square) & 7;
}

[[nodiscard]] constexpr int rank_of(Square square) {
    return index_of(square) >> 3;
}

[[nodiscard]] constexpr Square operator+(Square square, int step) {
    return static_cast<Square>(index_of(square) + step);
}

[[nodiscard]] constexpr Square operator-(Square square, int step) {
    return static_cast<Square>(index_of(square) - step);
}

[[nodiscard]] constexpr Square flip_rank(Square square) {
    return static_cast<Square>(index_of(square) ^ 56);
}

[[nodiscard]] constexpr Square flip_file(Square square) {
    return static_cast<Square>(index_of(square) ^ 7);
}

/// The square as `colour` sees it, with its own back rank first.
[[nodiscard]] constexpr Square relative_square(Colour colour, Square square) {
    return static_cast<Square>(index_of(square) ^ (index_of(colour) * 56));
}

[[nodiscard]] constexpr int relative_rank(Colour colour, Square square) {
    return rank_of(relative_square(colour, square));
}

/// What a pawn's step adds to its square.
[[nodiscard]] constexpr int forward_step(Colour colour) {
    return colour == Colour::white ? 8 : -8;
}

/// In king moves.
[[nodiscard]] constexpr int distance(Square a, Square b) {
    const int files = file_of(a) > file_of(b) ? file_of(a) - file_of(b) : file_of(b) - file_of(a);
    const int ranks = rank_of(a) > rank_of(b) ? rank_of(a) - rank_of(b) : rank_of(b) - rank_of(a);
    return files > ranks ? files : ranks;
}

}  // namespace assay
