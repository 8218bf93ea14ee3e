#pragma once

#include <span>
#include <vector>

#include "lab/tune/samples.hpp"

namespace assay::lab {

/// The middlegame and then the endgame value of each classical weight, as real numbers.
using RealWeights = std::vector<float>;

/// Those that this build evaluates with.
[[nodiscard]] RealWeights compiled_weights();

/// The formula of eval/classical/formula.hpp on real numbers, worked out for one sample.
class Prediction {
public:
    Prediction(const Sample& sample, const RealWeights& weights);

    /// For White.
    [[nodiscard]] float score() const { return lead_ * scale_; }
    /// Adds `factor` times the score's derivative by each weight.
    void add_gradient(float factor, RealWeights& gradient) const;

private:
    using Pair = float __attribute__((vector_size(8)));

    [[nodiscard]] Pair total(Sum sum, const RealWeights& weights) const;
    void spread(Sum sum, Pair slope, RealWeights& gradient) const;

    const Sample& sample_;
    Pair taper_;
    ByColour<Pair> attack_slope_;  ///< Of a side's attack by its danger.
    float lead_;
    float scale_;  ///< 1 is normal.
    bool scale_is_clamped_;
};

}  // namespace assay::lab
