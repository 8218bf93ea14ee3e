#pragma once

#include <optional>
#include <vector>

#include "board/random.hpp"
#include "search/searcher.hpp"

namespace assay::lab {

/// How much better the side to move is at the end of an unbalanced line.
struct Advantage {
    Score least;
    Score most;
};

struct PoolRecipe {
    int plies;
    /// Of the search that offers the moves at each ply.
    int depth;
    /// A move may be this much worse than the best.
    Score slack;
    /// No position of a line is further than this from level, or from a lead that `advantage` allows.
    Score balance;
    /// Of the search that has the last word on a line's end.
    std::uint64_t verification_nodes;
    /// Nothing for level lines.
    std::optional<Advantage> advantage;
    /// The most unbalanced lines that differ in the last move alone.
    std::size_t siblings;
    /// Null for the classical evaluation.
    std::shared_ptr<const nnue::Network> network;
};

/// Plays varied openings.
class PoolMaker {
public:
    explicit PoolMaker(const PoolRecipe& recipe);

    /// Depends on the seed alone. None if the line tips over; several only if they are unbalanced.
    [[nodiscard]] std::vector<Game> lines(std::uint64_t seed);

private:
    [[nodiscard]] Move choose_move(const Game& game, Random& random);
    [[nodiscard]] std::vector<Game> unbalanced_endings(Game stem, Advantage advantage);
    /// For the side to move.
    [[nodiscard]] Score score_of(const Game& game, const SearchLimits& limits);

    PoolRecipe recipe_;
    Searcher searcher_;
};

}  // namespace assay::lab
