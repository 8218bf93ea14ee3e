#pragma once

#include <optional>

#include "board/random.hpp"
#include "search/searcher.hpp"

namespace assay::lab {

struct PoolRecipe {
    int plies;
    /// Of the search that offers the moves at each ply.
    int depth;
    /// A move may be this much worse than the best.
    Score slack;
    /// No position of a line is further than this from level.
    Score balance;
    /// Of the search that has the last word on a line's end.
    std::uint64_t verification_nodes;
};

/// Plays varied, level openings.
class PoolMaker {
public:
    explicit PoolMaker(const PoolRecipe& recipe);

    /// Depends on the seed alone. Nothing if the line tips over.
    [[nodiscard]] std::optional<Game> line(std::uint64_t seed);

private:
    [[nodiscard]] Move choose_move(const Game& game, Random& random);

    PoolRecipe recipe_;
    Searcher searcher_;
};

}  // namespace assay::lab
