#pragma once

#include <span>

#include "eval/evaluator.hpp"
#include "lab/corpus/games.hpp"
#include "lab/policy/choice.hpp"

namespace assay::lab {

/// Watches the real search over each game's positions. It runs without the policy net, so that the choices show what
/// the rest of the policy misses. They do not depend on the number of threads.
[[nodiscard]] std::vector<Choice> collect_choices(std::span<const ScoredGame> games, const Evaluator& evaluator,
                                                  std::uint64_t soft_nodes, std::size_t threads);

}  // namespace assay::lab
