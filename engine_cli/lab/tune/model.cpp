#include "lab/tune/model.hpp"

#include <algorithm>
#include <cstring>

#include "eval/classical/formula.hpp"

namespace assay::lab {

RealWeights compiled_weights() {
    RealWeights real;
    for (const classical::Weight weight : classical::weights) {
        real.push_back(static_cast<float>(weight.middlegame()));
        real.push_back(static_cast<float>(weight.endgame()));
    }
    return real;
}

Prediction::Prediction(const Sample& sample, const RealWeights& weights) : sample_(sample) {
    using namespace classical;
    const float middlegame_share = static_cast<float>(sample.phase) / full_phase;
    taper_ = Pair{middlegame_share, 1 - middlegame_share};
    const auto tapered = [&](Pair pair) { return pair[0] * taper_[0] + pair[1] * taper_[1]; };

    const auto attack = [&](Colour side, Sum sum) {
        const Pair danger = total(sum, weights);
        const float middlegame = std::clamp<float>(danger[0], 0, max_danger);
        const float endgame = std::clamp<float>(danger[1], 0, max_danger);
        attack_slope_[side] = Pair{middlegame == danger[0] ? 2 * middlegame / middlegame_danger_divisor : 0,
                                   endgame == danger[1] ? 1.0F / endgame_danger_divisor : 0};
        return Pair{middlegame * middlegame / middlegame_danger_divisor, endgame / endgame_danger_divisor};
    };
    lead_ = tapered(total(Sum::score, weights) + attack(Colour::white, Sum::white_danger) -
                    attack(Colour::black, Sum::black_danger));

    const float unclamped = normal_scale + tapered(total(lead_ > 0 ? Sum::white_scale : Sum::black_scale, weights));
    const float clamped = std::clamp<float>(unclamped, 0, max_scale);
    scale_is_clamped_ = clamped != unclamped;
    scale_ = clamped / normal_scale;
}

void Prediction::add_gradient(float factor, RealWeights& gradient) const {
    const Pair by_sum = taper_ * (factor * scale_);
    spread(Sum::score, by_sum, gradient);
    spread(Sum::white_danger, by_sum * attack_slope_[Colour::white], gradient);
    spread(Sum::black_danger, -by_sum * attack_slope_[Colour::black], gradient);
    if (!scale_is_clamped_) {
        spread(lead_ > 0 ? Sum::white_scale : Sum::black_scale, taper_ * (factor * lead_ / classical::normal_scale),
               gradient);
    }
}

Prediction::Pair Prediction::total(Sum sum, const RealWeights& weights) const {
    Pair all{};
    for (const Usage usage : sample_.of(sum)) {
        Pair weight;
        std::memcpy(&weight, &weights[2 * usage.weight()], sizeof weight);
        all += weight * static_cast<float>(usage.times());
    }
    return all;
}

void Prediction::spread(Sum sum, Pair slope, RealWeights& gradient) const {
    float* const first = gradient.data();
    for (const Usage usage : sample_.of(sum)) {
        Pair entry;
        std::memcpy(&entry, first + 2 * usage.weight(), sizeof entry);
        entry += slope * static_cast<float>(usage.times());
        std::memcpy(first + 2 * usage.weight(), &entry, sizeof entry);
    }
}

}  // namespace assay::lab
