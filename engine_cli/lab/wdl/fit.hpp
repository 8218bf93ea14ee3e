#pragma once

#include <array>
#include <map>
#include <utility>

#include "api/wdl.hpp"

namespace assay::lab {

/// How games ended after each score and amount of material.
class WdlCounts {
public:
    /// Beyond this, games are adjudicated or as good as over.
    static constexpr Score widest_score = 400;

    /// For one side: its score, and its points in halves.
    void add(Score score, double material, int points);

    [[nodiscard]] double positions() const { return positions_; }
    /// The mean cross-entropy of the model's chances, in nats.
    [[nodiscard]] double loss(const WdlModel& model) const;
    /// The model of least loss.
    [[nodiscard]] WdlModel fit() const;

private:
    static constexpr int material_steps = 20;
    static constexpr int score_step = 5;

    std::map<std::pair<int, int>, std::array<double, 3>> by_points_;
    double positions_ = 0;
};

}  // namespace assay::lab
