#include "lab/learning.hpp"

#include <algorithm>
#include <numbers>

namespace assay::lab {
namespace {

constexpr float mean_memory = 0.9F;
constexpr float square_memory = 0.999F;
constexpr float adam_epsilon = 1e-12F;
/// Keeps the moments of a parameter with no gradient from decaying into denormal numbers, which are very slow.
constexpr float moment_floor = 1e-30F;

}  // namespace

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

float annealed(float peak, double progress) {
    return peak * static_cast<float>(0.505 + 0.495 * std::cos(std::numbers::pi * progress));
}

void Adam::advance(float rate, float weight_decay) {
    const auto seen = [count = static_cast<double>(++steps)](double memory) { return 1 - std::pow(memory, count); };
    step_size_ = rate * static_cast<float>(std::sqrt(seen(square_memory)) / seen(mean_memory));
    shrink_ = 1 - rate * weight_decay;
}

void Adam::apply(std::span<float> parameters, std::span<const float> gradient, std::size_t first) {
    const float step_size = step_size_;
    const float shrink = shrink_;
    for (std::size_t i = 0; i < gradient.size(); ++i) {
        const std::size_t at = first + i;
        const float slope = gradient[i];
        const float new_mean = mean_memory * mean[at] + (1 - mean_memory) * slope + moment_floor;
        const float new_square = square_memory * mean_square[at] + (1 - square_memory) * slope * slope + moment_floor;
        mean[at] = new_mean;
        mean_square[at] = new_square;
        parameters[i] = parameters[i] * shrink - step_size * new_mean / (std::sqrt(new_square) + adam_epsilon);
    }
}

}  // namespace assay::lab
