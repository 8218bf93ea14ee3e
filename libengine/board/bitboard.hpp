#pragma once

#include <bit>
#include <cstdint>

#include "board/types.hpp"

namespace assay {

/// A set of squares: a1 is the lowest bit, h8 the highest.
using Bitboard = std::uint64_t;

inline constexpr Bitboard all_squares = ~Bitboard{0};
inline constexpr Bitboard dark_squares = 0xaa55aa55aa55aa55;

[[nodiscard]] constexpr Bitboard bit(Square square) {
    return Bitboard{1} << index_of(square);
}

[[nodiscard]] constexpr Bitboard file_mask(int file) {
    return Bitboard{0x0101010101010101} << file;
}

[[nodiscard]] constexpr Bitboard rank_mask(int rank) {
    return Bitboard{0xff} << (8 * rank);
}

[[nodiscard]] constexpr Bitboard relative_rank_mask(Colour colour, int rank) {
    return rank_mask(colour == Colour::white ? rank : 7 - rank);
}

[[nodiscard]] constexpr bool contains(Bitboard set, Square square) {
    return (set >> index_of(square)) & 1;
}

[[nodiscard]] constexpr int count(Bitboard set) {
    return std::popcount(set);
}

[[nodiscard]] constexpr bool has_several(Bitboard set) {
    return (set & (set - 1)) != 0;
}

/// Square::none for the empty set.
[[nodiscard]] constexpr Square lowest(Bitboard set) {
    return static_cast<Square>(std::countr_zero(set));
}

/// For a set that is not empty.
[[nodiscard]] constexpr Square highest(Bitboard set) {
    return static_cast<Square>(63 - std::countl_zero(set));
}

[[nodiscard]] constexpr Bitboard shift_east(Bitboard set) {
    return (set & ~file_mask(7)) << 1;
}

[[nodiscard]] constexpr Bitboard shift_west(Bitboard set) {
    return (set & ~file_mask(0)) >> 1;
}

[[nodiscard]] constexpr Bitboard shift_forward(Colour colour, Bitboard set) {
    return colour == Colour::white ? set << 8 : set >> 8;
}

/// The squares of a set, lowest first: `for (const Square square : Squares(set))`.
class Squares {
public:
    constexpr explicit Squares(Bitboard set) : set_(set) {}

    [[nodiscard]] constexpr Squares begin() const { return *this; }
    [[nodiscard]] static constexpr Squares end() { return Squares(0); }
    constexpr Square operator*() const { return lowest(set_); }
    constexpr void operator++() { set_ &= set_ - 1; }
    constexpr bool operator==(const Squares&) const = default;

private:
    Bitboard set_;
};

}  // namespace assay
