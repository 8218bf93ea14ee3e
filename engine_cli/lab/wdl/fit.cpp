#include "lab/wdl/fit.hpp"

#include <algorithm>
#include <cmath>

namespace assay::lab {

void WdlCounts::add(Score score, double material, int points) {
    if (std::abs(score) > widest_score) return;
    const auto nearest = [](double steps) { return static_cast<int>(std::lround(steps)); };
    ++by_points_[{nearest(static_cast<double>(score) / score_step), nearest(material * material_steps)}][points];
    ++positions_;
}

double WdlCounts::loss(const WdlModel& model) const {
    constexpr double least_chance = 1e-12;
    double sum = 0;
    for (const auto& [steps, counts] : by_points_) {
        const int score = steps.first * score_step;
        const double material = static_cast<double>(steps.second) / material_steps;
        const double win = model.win_chance(score, material);
        const double loss = model.win_chance(-score, material);
        const std::array chances{loss, 1 - win - loss, win};
        for (int points = 0; points < 3; ++points) {
            sum -= counts[points] * std::log(std::max(chances[points], least_chance));
        }
    }
    return sum / positions_;
}

/// A compass search, which four numbers allow.
WdlModel WdlCounts::fit() const {
    constexpr double largest = 2000;
    WdlModel model{128, 128, 64, 64};
    double least = loss(model);
    for (int step = 32; step > 0;) {
        const double before = least;
        for (double* number : {&model.bare_midpoint, &model.full_midpoint, &model.bare_spread, &model.full_spread}) {
            for (const int change : {step, -step}) {
                const double old = std::exchange(*number, std::clamp(*number + change, 1.0, largest));
                const double tried = loss(model);
                if (tried >= least) *number = old;
                least = std::min(least, tried);
            }
        }
        if (least == before) step /= 2;
    }
    return model;
}

}  // namespace assay::lab
