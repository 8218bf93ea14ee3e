#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "board/random.hpp"
#include "board/score.hpp"

/// What the tuner and the trainer share.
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

/// A learning rate that falls along half a cosine, from `peak` at `progress` 0 to a hundredth of it at 1.
[[nodiscard]] float annealed(float peak, double progress);

template <class Item>
void shuffle(std::span<Item> items, Random& random) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[random.below(left)]);
}

/// The Adam optimiser; with a weight decay, AdamW.
struct Adam {
    explicit Adam(std::size_t size) : mean(size), mean_square(size) {}

    /// Begins a step, which `apply` then carries out.
    void advance(float rate, float weight_decay = 0);
    /// Updates a stretch of the parameters, which starts at number `first`. Threads may do separate stretches at once.
    void apply(std::span<float> parameters, std::span<const float> gradient, std::size_t first = 0);

    std::vector<float> mean;
    std::vector<float> mean_square;
    std::uint64_t steps = 0;

private:
    float step_size_ = 0;
    float shrink_ = 1;
};

}  // namespace assay::lab
