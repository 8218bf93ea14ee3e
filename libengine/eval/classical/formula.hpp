#pragma once

#include <algorithm>

#include "board/position.hpp"
#include "eval/classical/terms.hpp"

/// How the sums of weights become a score. The tuner differentiates this very formula:
///
///     lead  = taper(score terms + attack(White's danger terms) - attack(Black's))
///     score = lead * clamp(normal_scale + taper(the leader's scale terms), 0, max_scale) / normal_scale
namespace assay::classical {

inline constexpr int full_phase = 24;
inline constexpr int normal_scale = 128;
inline constexpr int max_scale = 192;
inline constexpr int max_danger = 1500;
inline constexpr int middlegame_danger_divisor = 512;
inline constexpr int endgame_danger_divisor = 4;
inline constexpr int max_classical_score = 15000;

/// From `full_phase` with every piece on the board down to 0 with none.
[[nodiscard]] inline int phase_of(const Position& position) {
    const int minors = count(position.pieces(PieceType::knight) | position.pieces(PieceType::bishop));
    return std::min(full_phase, minors + 2 * count(position.pieces(PieceType::rook)) +
                                    4 * count(position.pieces(PieceType::queen)));
}

[[nodiscard]] constexpr int taper(Weight weight, int phase) {
    return (weight.middlegame() * phase + weight.endgame() * (full_phase - phase)) / full_phase;
}

/// Quadratic in the middlegame, since two attackers are worth more than twice one.
[[nodiscard]] constexpr Weight attack_worth(Weight danger) {
    const int middlegame = std::clamp(danger.middlegame(), 0, max_danger);
    const int endgame = std::clamp(danger.endgame(), 0, max_danger);
    return {middlegame * middlegame / middlegame_danger_divisor, endgame / endgame_danger_divisor};
}

[[nodiscard]] constexpr int scaled(int lead, Weight scale_terms, int phase) {
    const int scale = std::clamp(normal_scale + taper(scale_terms, phase), 0, max_scale);
    return std::clamp(lead * scale / normal_scale, -max_classical_score, max_classical_score);
}

}  // namespace assay::classical
