#pragma once

#include "board/position.hpp"
#include "board/score.hpp"

namespace assay {

/// In thousandths, for the side to move. They add up to 1,000.
struct WdlChances {
    int win;
    int draw;
    int loss;
};

/// The chance of a win is sigmoid((score - midpoint) / spread), and that of a loss the same for the negated score. Both
/// numbers run evenly from their values with bare kings to those with all the men.
struct WdlModel {
    double bare_midpoint;
    double full_midpoint;
    double bare_spread;
    double full_spread;

    /// `material` is as `material_share` gives it.
    [[nodiscard]] double win_chance(double score, double material) const;
    [[nodiscard]] WdlChances chances(Score score, const Position& position) const;
};

/// Fitted by `assay-lab wdl` to games at 1+0.01 of the shipped net and its forerunners.
inline constexpr WdlModel shipped_wdl_model{216, 64, 52, 57};

/// The material on the board, from 0 for bare kings to 1 at the start.
[[nodiscard]] double material_share(const Position& position);

}  // namespace assay
