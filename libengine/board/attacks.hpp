#pragma once

#include "board/bitboard.hpp"

namespace assay {
namespace detail {

/// One slider on one square. The layout does not depend on the indexing in use.
struct SliderLookup {
    Bitboard blockers;
    Bitboard magic;
    const Bitboard* attacks;
    int shift;
};

struct AttackTables {
    AttackTables();

    BySquare<SliderLookup> bishop;
    BySquare<SliderLookup> rook;
    BySquare<Bitboard> bishop_rays;
    BySquare<Bitboard> rook_rays;
    BySquare<Bitboard> knight;
    BySquare<Bitboard> king;
    ByColour<BySquare<Bitboard>> pawn;
    BySquare<BySquare<Bitboard>> between;
    BySquare<BySquare<Bitboard>> line;
    std::array<Bitboard, 5248 + 102400> slider_attacks;
};

extern const AttackTables attack_tables;

// The build defines ASSAY_USE_PEXT for the library and its users alike, whatever their own -march.
[[nodiscard]] inline std::size_t slider_index(const SliderLookup& lookup, Bitboard occupied) {
#ifdef ASSAY_USE_PEXT
    std::size_t index;
    asm("pextq %2, %1, %0" : "=r"(index) : "r"(occupied), "rm"(lookup.blockers));
    return index;
#else
    return ((occupied & lookup.blockers) * lookup.magic) >> lookup.shift;
#endif
}

[[nodiscard]] inline Bitboard look_up(const SliderLookup& lookup, Bitboard occupied) {
    return lookup.attacks[slider_index(lookup, occupied)];
}

/// Attacks found by walking the rays: slow, and the source of the tables.
[[nodiscard]] Bitboard walk_rays(PieceType slider, Square from, Bitboard occupied);

}  // namespace detail

[[nodiscard]] constexpr Bitboard pawn_attacks(Colour colour, Bitboard pawns) {
    return shift_forward(colour, shift_east(pawns) | shift_west(pawns));
}

[[nodiscard]] inline Bitboard pawn_attacks(Colour colour, Square from) {
    return detail::attack_tables.pawn[colour][from];
}

[[nodiscard]] inline Bitboard knight_attacks(Square from) {
    return detail::attack_tables.knight[from];
}

[[nodiscard]] inline Bitboard king_attacks(Square from) {
    return detail::attack_tables.king[from];
}

[[nodiscard]] inline Bitboard bishop_attacks(Square from, Bitboard occupied) {
    return detail::look_up(detail::attack_tables.bishop[from], occupied);
}

[[nodiscard]] inline Bitboard rook_attacks(Square from, Bitboard occupied) {
    return detail::look_up(detail::attack_tables.rook[from], occupied);
}

[[nodiscard]] inline Bitboard queen_attacks(Square from, Bitboard occupied) {
    return bishop_attacks(from, occupied) | rook_attacks(from, occupied);
}

/// A bishop's attacks on an empty board.
[[nodiscard]] inline Bitboard bishop_rays(Square from) {
    return detail::attack_tables.bishop_rays[from];
}

[[nodiscard]] inline Bitboard rook_rays(Square from) {
    return detail::attack_tables.rook_rays[from];
}

/// For any piece but a pawn.
[[nodiscard]] inline Bitboard piece_attacks(PieceType type, Square from, Bitboard occupied) {
    switch (type) {
        case PieceType::knight: return knight_attacks(from);
        case PieceType::bishop: return bishop_attacks(from, occupied);
        case PieceType::rook: return rook_attacks(from, occupied);
        case PieceType::queen: return queen_attacks(from, occupied);
        default: return king_attacks(from);
    }
}

/// The squares strictly between two that share a line; otherwise none.
[[nodiscard]] inline Bitboard between(Square a, Square b) {
    return detail::attack_tables.between[a][b];
}

/// The whole rank, file or diagonal that two squares share; otherwise none.
[[nodiscard]] inline Bitboard line_through(Square a, Square b) {
    return detail::attack_tables.line[a][b];
}

}  // namespace assay
