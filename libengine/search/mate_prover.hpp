#pragma once

#include <functional>
#include <vector>

#include "board/game.hpp"

namespace assay {

struct MateQuery {
    int max_moves = 1;
    /// The first moves to consider, likeliest first; empty for all legal ones.
    std::vector<Move> root_moves{};
    std::uint64_t max_nodes = UINT64_MAX;
    /// Asked every few thousand nodes.
    std::function<bool()> should_stop{};
    /// Told as often of the first move being tried, its place among them from 1, and the nodes so far.
    std::function<void(Move move, int move_number, std::uint64_t nodes)> on_progress{};
};

struct MateProof {
    /// The shortest mate against the longest defence; empty if none was proved.
    std::vector<Move> pv;
    /// It is certain that there is no mate in this many moves or fewer.
    int refuted_moves = 0;
    std::uint64_t nodes = 0;
};

/// Looks for a forced mate by the side to move. Nothing is pruned on a guess, so both answers are proofs. The
/// fifty-move rule and repetitions of the game's earlier positions count as draws.
[[nodiscard]] MateProof prove_mate(const Game& game, const MateQuery& query);

}  // namespace assay
