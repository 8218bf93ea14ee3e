#pragma once

#include <cmath>
#include <optional>
#include <span>
#include <vector>

#include "board/score.hpp"

/// From scores and results to the expected results that the tuner and the trainer aim at.
namespace assay::lab {

[[nodiscard]] inline float sigmoid(float x) {
    return 1 / (1 + std::exp(-x));
}

struct ScoredResult {
    float score;   ///< Centipawns.
    float result;  ///< 0, 0.5 or 1, for the same side.
};

/// The scaling constant: the S for which sigmoid(score / S) predicts the results best, between 50 and 1,000.
[[nodiscard]] float fit_scaling_constant(std::span<const ScoredResult> observations);

/// The expected result at each ply of a game: `score_share` of that ply's search, and the rest from the outcome.
///
/// With a `horizon` of 0 the outcome is the result. Otherwise it is the mean of what the later searches expected,
/// fading over that many plies and ending in the result: TD(lambda), which leaves out most of the luck of a game.
[[nodiscard]] std::vector<float> targets_along(std::span<const std::optional<Score>> scores, float result,
                                               float constant, float score_share, int horizon);

}  // namespace assay::lab
