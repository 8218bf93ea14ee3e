#include "lab/optimise/targets.hpp"

namespace assay::lab {

float fit_scaling_constant(std::span<const ScoredResult> observations) {
    const std::size_t stride = observations.size() / 200'000 + 1;
    const auto error_with = [&](float constant) {
        double sum = 0;
        for (std::size_t i = 0; i < observations.size(); i += stride) {
            const double miss = sigmoid(observations[i].score / constant) - observations[i].result;
            sum += miss * miss;
        }
        return sum;
    };
    float low = 50;
    float high = 1000;
    while (high - low > 0.25F) {
        const float third = (high - low) / 3;
        if (error_with(low + third) < error_with(high - third)) {
            high -= third;
        } else {
            low += third;
        }
    }
    return std::round((low + high) / 2);
}

std::vector<float> targets_along(std::span<const std::optional<Score>> scores, float result, float constant,
                                 float score_share, int horizon) {
    const float step = horizon == 0 ? 0 : 1 / static_cast<float>(horizon);
    std::vector<float> targets(scores.size());
    float outcome = result;
    for (std::size_t ply = scores.size(); ply-- > 0;) {
        const float expected = scores[ply] ? sigmoid(static_cast<float>(*scores[ply]) / constant) : outcome;
        targets[ply] = std::lerp(outcome, expected, score_share);
        outcome = std::lerp(outcome, expected, step);
    }
    return targets;
}

}  // namespace assay::lab
