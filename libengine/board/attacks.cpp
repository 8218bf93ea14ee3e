#include "board/attacks.hpp"

#include "board/magics.hpp"

namespace assay::detail {
namespace {

struct Step {
    int files;
    int ranks;
};

constexpr std::array<Step, 4> diagonal_steps{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
constexpr std::array<Step, 4> straight_steps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
constexpr std::array<Step, 8> knight_steps{{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

Bitboard step_from(Square from, Step step) {
    const int file = file_of(from) + step.files;
    const int rank = rank_of(from) + step.ranks;
    return file >= 0 && file < 8 && rank >= 0 && rank < 8 ? bit(make_square(file, rank)) : 0;
}

/// Fills the next part of the shared table, and moves `storage` past it.
SliderLookup fill_lookup(PieceType slider, Square from, Bitboard magic, Bitboard*& storage) {
    const Bitboard far_edges = ((rank_mask(0) | rank_mask(7)) & ~rank_mask(rank_of(from))) |
                               ((file_mask(0) | file_mask(7)) & ~file_mask(file_of(from)));
    const Bitboard blockers = walk_rays(slider, from, 0) & ~far_edges;
    const SliderLookup lookup{blockers, magic, storage, 64 - count(blockers)};
    Bitboard subset = 0;
    do {
        storage[slider_index(lookup, subset)] = walk_rays(slider, from, subset);
        subset = (subset - blockers) & blockers;
    } while (subset);
    storage += std::size_t{1} << count(blockers);
    return lookup;
}

}  // namespace

Bitboard walk_rays(PieceType slider, Square from, Bitboard occupied) {
    Bitboard attacks = 0;
    for (const Step step : slider == PieceType::bishop ? diagonal_steps : straight_steps) {
        for (Bitboard next = step_from(from, step); next; next = step_from(lowest(next), step)) {
            attacks |= next;
            if (next & occupied) break;
        }
    }
    return attacks;
}

AttackTables::AttackTables() : knight{}, between{}, line{} {
    Bitboard* storage = slider_attacks.data();
    for (const Square from : Squares(all_squares)) {
        bishop[from] = fill_lookup(PieceType::bishop, from, bishop_magics[from], storage);
        rook[from] = fill_lookup(PieceType::rook, from, rook_magics[from], storage);
        bishop_rays[from] = walk_rays(PieceType::bishop, from, 0);
        rook_rays[from] = walk_rays(PieceType::rook, from, 0);
        king[from] = walk_rays(PieceType::bishop, from, all_squares) | walk_rays(PieceType::rook, from, all_squares);
        for (const Step step : knight_steps) knight[from] |= step_from(from, step);
        for (const Colour colour : both_colours) pawn[colour][from] = pawn_attacks(colour, bit(from));
        for (const PieceType slider : {PieceType::bishop, PieceType::rook}) {
            const Bitboard rays = walk_rays(slider, from, 0);
            for (const Square to : Squares(rays)) {
                between[from][to] = walk_rays(slider, from, bit(to)) & walk_rays(slider, to, bit(from));
                line[from][to] = (rays & walk_rays(slider, to, 0)) | bit(from) | bit(to);
            }
        }
    }
}

// Built first, so that a user's own static positions find the tables ready.
[[gnu::init_priority(101)]] const AttackTables attack_tables;

}  // namespace assay::detail
