#include "lab/optimise/adam.hpp"

#include <cmath>
#include <numbers>

namespace assay::lab {
namespace {

constexpr float mean_memory = 0.9F;
constexpr float square_memory = 0.999F;
constexpr float adam_epsilon = 1e-12F;
/// Keeps the moments of a parameter with no gradient from decaying into denormal numbers, which are very slow.
constexpr float moment_floor = 1e-30F;

}  // namespace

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
