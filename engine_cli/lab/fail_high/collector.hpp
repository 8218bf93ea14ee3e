#pragma once

#include <span>

#include "board/game.hpp"
#include "eval/evaluator.hpp"
#include "lab/corpus/games.hpp"
#include "lab/fail_high/counts.hpp"
#include "lab/parallel/parallel_for.hpp"
#include "search/limits.hpp"
#include "search/settings.hpp"

namespace assay::lab {

struct CollectionPlan {
    Evaluator evaluator;
    SearchSettings settings;
    /// Must not cut an iteration short: a depth, or soft nodes.
    SearchLimits limits;
    /// One pruned move in this many is searched anyway.
    int sample_one_in = 1;
    /// Plies from one searched position of a game to the next.
    int stride = 1;
    std::uint64_t seed = 0;
};

/// Watches the real search, with measured pruning on, over each game's positions, in order and from a clean start, as
/// in play. The counts do not depend on the number of threads.
[[nodiscard]] FailHighCounts collect_fail_highs(std::span<const ScoredGame> games, const CollectionPlan& plan,
                                                std::size_t threads);

}  // namespace assay::lab
