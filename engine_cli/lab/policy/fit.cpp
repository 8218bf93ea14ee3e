#include "lab/policy/fit.hpp"

#include <algorithm>
#include <cmath>

namespace assay::lab {
namespace {

constexpr float score_one = 1024;

/// Squares in rows of 16, as on a 0x88 board, where the difference of two names the step between them.
constexpr int steps = 15 * 16;
constexpr int no_step = 7 * 16 + 7;
constexpr int spread(int square) {
    return square / 8 * 16 + square % 8;
}

int absolute_index(int output, int feature) {
    return output * nnue::feature_count + feature;
}

int relative_index(int output, int feature) {
    return (output / 64 * 12 + feature / 64) * steps + no_step + spread(feature % 64) - spread(output % 64);
}

auto& place_term(auto& terms, int depth, std::size_t place) {
    auto& by_place = terms[depth <= 2 ? depth - 1 : depth <= 4 ? 2 : 3];
    return by_place[std::min(place, by_place.size() - 1)];
}

}  // namespace

PolicyFit::PolicyFit(bool has_net)
    : has_net_(has_net),
      absolute_(std::size_t{PolicyNet::outputs} * nnue::feature_count),
      relative_(std::size_t{6} * 12 * steps) {
    for (ByPlace& terms : place_terms_) {
        for (std::size_t place = 0; place < terms.size(); ++place)
            terms[place] = -std::log1p(static_cast<float>(place)) / 2;
    }
}

float PolicyFit::weight_of(int output, int feature) const {
    return absolute_[absolute_index(output, feature)].value + relative_[relative_index(output, feature)].value;
}

float PolicyFit::worth(const Choice& choice, int output) const {
    float sum = 0;
    for (const int feature : choice.features) sum += weight_of(output, feature);
    return sum;
}

std::vector<float> PolicyFit::chances(const Choice& choice) const {
    std::vector<float> chances(choice.options.size());
    float total = 0;
    for (std::size_t place = 0; place < chances.size(); ++place) {
        const auto [from, to, score] = choice.options[place];
        const float gain = has_net_ ? worth(choice, to) - worth(choice, from) : 0;
        total += chances[place] = std::exp(gain + score_weight_ * static_cast<float>(score) / score_one +
                                           place_term(place_terms_, choice.depth, place));
    }
    for (float& chance : chances) chance /= total;
    return chances;
}

void PolicyFit::learn_worth(const Choice& choice, int output, float gradient, float pace) {
    // Most gradients are tiny. Rounding them at random to nothing or to this keeps their mean, and saves most steps.
    constexpr float least_gradient = 0.05F;
    if (std::abs(gradient) < least_gradient) {
        if (random_.fraction() * least_gradient >= std::abs(gradient)) return;
        gradient = std::copysign(least_gradient, gradient);
    }
    const auto step = [&](Weight& weight, float rate, float prior) {
        weight.squared_gradients += gradient * gradient;
        weight.value -= pace * rate * gradient / std::sqrt(weight.squared_gradients + prior);
    };
    for (const int feature : choice.features) {
        // The larger prior leaves a rare pair of men to the factoriser.
        step(absolute_[absolute_index(output, feature)], 0.08F, 30);
        step(relative_[relative_index(output, feature)], 0.05F, 3);
    }
}

void PolicyFit::learn(const Choice& choice, float pace) {
    constexpr float place_rate = 0.002F;
    constexpr float score_rate = 0.0001F;
    std::vector<float> gradients = chances(choice);
    gradients[choice.best] -= 1;
    std::array<float, PolicyNet::outputs> by_output{};
    for (std::size_t place = 0; place < gradients.size(); ++place) {
        const auto [from, to, score] = choice.options[place];
        place_term(place_terms_, choice.depth, place) -= pace * place_rate * gradients[place];
        score_weight_ -= pace * score_rate * gradients[place] * static_cast<float>(score) / score_one;
        by_output[to] += gradients[place];
        by_output[from] -= gradients[place];
    }
    if (!has_net_) return;
    for (int output = 0; output < PolicyNet::outputs; ++output) {
        if (by_output[output] != 0) learn_worth(choice, output, by_output[output], pace);
    }
}

double PolicyFit::loss(std::span<const Choice> choices) const {
    double total = 0;
    for (const Choice& choice : choices) total -= std::log(chances(choice)[choice.best]);
    return total / static_cast<double>(choices.size());
}

std::unique_ptr<PolicyNet> PolicyFit::quantised() const {
    auto net = std::make_unique<PolicyNet>();
    for (int feature = 0; feature < nnue::feature_count; ++feature) {
        for (int output = 0; output < PolicyNet::outputs; ++output) {
            const float weight = weight_of(output, feature);
            net->weights[feature][output] = static_cast<std::int8_t>(
                std::clamp<long>(std::lround(weight * PolicyNet::one), -PolicyNet::max_weight, PolicyNet::max_weight));
        }
    }
    return net;
}

}  // namespace assay::lab
