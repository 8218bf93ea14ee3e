#pragma once

#include <array>
#include <string_view>

#include "board/game.hpp"
#include "board/movegen.hpp"
#include "board/random.hpp"
#include "notation/fen.hpp"

namespace assay::testing {

/// Starts that between them reach castling of every kind, en passant and promotion within a few moves.
inline constexpr std::array<std::string_view, 5> varied_starts{
    start_fen,
    "r3k2r/1pp2pp1/p1nqbn1p/2bpp3/2BPP3/P1NQBN1P/1PP2PP1/R3K2R w KQkq - 0 10",
    "1r2k1r1/pppp1ppp/2nbbn1q/4p3/3P4/Q1NBBN2/PPP1PPPP/1R2K1R1 w GBgb - 0 8",
    "rk1r4/ppp2ppp/3bqn2/8/8/3BQN2/PPP2PPP/RK1R4 b DAda - 0 12",
    "4k3/pP1p1pPp/8/2P1P3/1p1p4/8/PpP1P1pP/4K3 w - - 0 30",
};

inline Game random_game(std::uint64_t seed, std::size_t max_plies = 120) {
    Random random(seed);
    Game game(parse_fen(varied_starts[seed % varied_starts.size()]));
    while (game.moves().size() < max_plies && !game.end()) {
        const MoveList moves = legal_moves(game.position());
        game.play(moves[random.below(moves.size())]);
    }
    return game;
}

/// Calls `visit` with every position of `games` seeded random games.
template <typename Visit>
void for_random_positions(std::uint64_t games, Visit visit) {
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        const Game game = random_game(seed);
        for (const Position& position : game.positions()) visit(position);
    }
}

}  // namespace assay::testing
