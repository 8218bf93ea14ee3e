#pragma once

#include "board/game.hpp"
#include "board/score.hpp"
#include "board/zobrist.hpp"

namespace assay {

/// The positions from the game's last irreversible move down to the node being searched.
class Repetitions {
public:
    void set_root(const Game& game) {
        const std::size_t earlier = std::min<std::size_t>(game.moves().size(), fifty_move_plies);
        int ply = -static_cast<int>(earlier);
        int reach = 0;
        for (const Position& position : game.positions().last(earlier + 1)) {
            at(ply++) = {position.key(), position.occupied(), std::min(reach++, position.halfmove_clock())};
        }
    }

    /// No repetition is looked for across a null move.
    void enter(int ply, const Position& position, bool by_null_move) {
        const int reach = by_null_move ? 0 : std::min(at(ply - 1).reach + 1, position.halfmove_clock());
        at(ply) = {position.key(), position.occupied(), reach};
    }

    /// Inside the tree one recurrence is a draw, since whoever chose it can choose it again. Of the root and the game
    /// before it, it takes two.
    [[nodiscard]] bool is_draw(int ply) {
        bool seen = false;
        for (int back = 4; back <= at(ply).reach; back += 2) {
            if (at(ply - back).key != at(ply).key) continue;
            if (back < ply || seen) return true;
            seen = true;
        }
        return false;
    }

    /// Whether the side to move can step back into a position that the tree has already passed through.
    [[nodiscard]] bool is_draw_in_reach(int ply, const Position& position) {
        const Visit& now = at(ply);
        for (int back = 3; back <= now.reach && back < ply; back += 2) {
            const Visit& then = at(ply - back);
            const Bitboard changed = now.occupied ^ then.occupied;
            if (count(changed) != 2) continue;
            // No capture lies between them, so one square was left and the other entered.
            const Square from = lowest(changed & now.occupied);
            const Square to = lowest(changed & then.occupied);
            const Piece piece = position.piece_on(from);
            const Key after = now.key ^ zobrist.piece[piece][from] ^ zobrist.piece[piece][to] ^ zobrist.black_to_move;
            if (after == then.key && colour_of(piece) == position.side_to_move() &&
                contains(piece_attacks(type_of(piece), from, now.occupied), to)) {
                return true;
            }
        }
        return false;
    }

private:
    struct Visit {
        Key key;
        Bitboard occupied;
        /// How many plies back a repetition could lie.
        int reach;
    };

    Visit& at(int ply) { return visits_[fifty_move_plies + ply]; }

    std::array<Visit, fifty_move_plies + max_ply + 1> visits_;
};

}  // namespace assay
