#pragma once

#include <array>
#include <string>

#include "eval/classical/terms.hpp"
#include "eval/evaluator.hpp"

namespace assay {

/// What one family of classical terms makes of a position.
struct FamilyShare {
    ByColour<classical::Weight> sides;
    /// For White. That of the endgames includes what scaling, or a known ending, changes.
    Score share = 0;
};

/// In the order of classical::Family. The shares add up to the classical score for White.
using Breakdown = std::array<FamilyShare, classical::family_names.size()>;

[[nodiscard]] Breakdown break_down(const Position& position);

/// The lines of the `eval` command: the breakdown as a table, then the score that `evaluator` gives.
[[nodiscard]] std::string describe_evaluation(const Position& position, Evaluator& evaluator);

}  // namespace assay
