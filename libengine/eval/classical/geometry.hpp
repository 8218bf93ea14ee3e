#pragma once

#include <algorithm>

#include "board/attacks.hpp"

namespace assay::classical {

inline constexpr Bitboard queenside = file_mask(0) | file_mask(1) | file_mask(2) | file_mask(3);
inline constexpr Bitboard centre_files = file_mask(2) | file_mask(3) | file_mask(4) | file_mask(5);

/// The ranks from `first` to `last`, counted from `colour`'s side.
[[nodiscard]] consteval Bitboard relative_ranks(Colour colour, int first, int last) {
    Bitboard ranks = 0;
    for (int rank = first; rank <= last; ++rank) ranks |= relative_rank_mask(colour, rank);
    return ranks;
}

[[nodiscard]] constexpr Bitboard shift_sideways(Bitboard set) {
    return shift_east(set) | shift_west(set);
}

/// The set and everything in front of it.
[[nodiscard]] constexpr Bitboard fill_forward(Colour colour, Bitboard set) {
    for (const int step : {8, 16, 32}) set |= colour == Colour::white ? set << step : set >> step;
    return set;
}

/// Everything in front of the set.
[[nodiscard]] constexpr Bitboard front_span(Colour colour, Bitboard set) {
    return fill_forward(colour, shift_forward(colour, set));
}

[[nodiscard]] constexpr Bitboard file_ahead(Colour colour, Square square) {
    return colour == Colour::white ? (file_mask(0) << 8) << index_of(square)
                                   : (file_mask(7) >> 8) >> (63 - index_of(square));
}

/// The square of a non-empty set that is nearest to `colour`'s back rank.
[[nodiscard]] constexpr Square rearmost(Colour colour, Bitboard set) {
    return colour == Colour::white ? lowest(set) : highest(set);
}

/// 0 to 3, for a file or a rank.
[[nodiscard]] constexpr int edge_distance(int line) {
    return std::min(line, 7 - line);
}

/// 0 in the four central squares, 6 in a corner.
[[nodiscard]] constexpr int centre_distance(Square square) {
    return 6 - edge_distance(file_of(square)) - edge_distance(rank_of(square));
}

[[nodiscard]] constexpr Bitboard squares_coloured_like(Square square) {
    return contains(dark_squares, square) ? dark_squares : ~dark_squares;
}

template <class Value>
consteval BySquare<Value> tabulate(auto value_of) {
    BySquare<Value> table{};
    for (const Square square : Squares(all_squares)) table[square] = static_cast<Value>(value_of(square));
    return table;
}

/// `distance`, looked up.
inline constexpr auto king_steps = [] {
    BySquare<BySquare<std::uint8_t>> table{};
    for (const Square from : Squares(all_squares)) {
        for (const Square to : Squares(all_squares)) table[from][to] = static_cast<std::uint8_t>(distance(from, to));
    }
    return table;
}();

/// The index of a square in a table of eight ranks by four files, which serves both wings.
inline constexpr auto folded_square =
    tabulate<std::uint8_t>([](Square square) { return rank_of(square) * 4 + edge_distance(file_of(square)); });

/// Three by three squares, moved inwards for a king on the edge.
inline constexpr auto king_zone = tabulate<Bitboard>([](Square king) {
    const Bitboard middle = bit(make_square(std::clamp(file_of(king), 1, 6), std::clamp(rank_of(king), 1, 6)));
    const Bitboard row = middle | shift_sideways(middle);
    return row | row << 8 | row >> 8;
});

/// What must be clear for a bishop on a long diagonal to see both of its central squares; elsewhere, the whole board.
inline constexpr auto path_through_centre = tabulate<Bitboard>([](Square from) {
    const int steps = 3 - edge_distance(file_of(from));
    if (steps == 0 || steps != 3 - edge_distance(rank_of(from))) return all_squares;
    const int step = (file_of(from) < 4 ? 1 : -1) + (rank_of(from) < 4 ? 8 : -8);
    Bitboard path = 0;
    for (int i = 1; i <= steps; ++i) path |= bit(from + i * step);
    return path;
});

inline constexpr auto king_flank = tabulate<Bitboard>([](Square king) {
    return file_of(king) < 3 ? queenside : file_of(king) > 4 ? ~queenside : centre_files;
});

}  // namespace assay::classical
