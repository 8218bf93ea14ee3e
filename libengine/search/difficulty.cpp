#include "search/difficulty.hpp"

#include <algorithm>
#include <cmath>

namespace assay {
namespace {

/// Holds in middlegames from ten thousand nodes to a million.
double usual_depth(std::uint64_t nodes) {
    return 0.12 * std::pow(std::log(static_cast<double>(nodes) + 1), 2);
}

/// From 0 to 1: how much a small error changes the result. That is most near the border of a draw and a win.
double stakes(Score score) {
    constexpr double border = 130;
    constexpr double reach = 170;
    return std::max(1 - std::abs(std::abs(score) - border) / reach, 0.0);
}

}  // namespace

double soft_limit_scale(const Difficulty& difficulty, const ParameterValues& values) {
    constexpr double widest_logarithm = 2.2;
    // Each term is near zero for an ordinary move, so that its weight changes the mean time little.
    const double thousandths = values.time_base -
                               values.time_by_depth * std::clamp(std::log(difficulty.relative_depth), -0.3, 0.4) +
                               values.time_by_effort * std::log((1.03 - difficulty.best_move_effort) / 0.33) +
                               values.time_by_swing * std::log((2 + difficulty.swing) / 8) -
                               values.time_by_stability * (std::min(difficulty.stable_iterations, 4) - 2) +
                               values.time_by_drop * std::clamp(difficulty.score_drop, -10, 50) +
                               values.time_by_stakes * (stakes(difficulty.score) - 0.55) +
                               values.time_by_disappointment * std::clamp(difficulty.disappointment, -120, 120) -
                               values.time_by_men * (difficulty.men - 16);
    return std::exp(std::clamp(thousandths / 1000, -widest_logarithm, widest_logarithm));
}

DifficultyMeter::DifficultyMeter(const Position& root, Score static_evaluation)
    : difficulty_{.swing = 0, .men = count(root.occupied())}, static_evaluation_(static_evaluation) {}

const Difficulty& DifficultyMeter::add(const SearchReport& line, std::uint64_t best_move_nodes, std::uint64_t nodes) {
    if (!best_move_) difficulty_.score = trailing_score_ = line.score;
    const bool is_stable = line.best_move() == best_move_ && line.ponder_move() == reply_;
    difficulty_.stable_iterations = is_stable ? difficulty_.stable_iterations + 1 : 0;
    difficulty_.best_move_effort = static_cast<double>(best_move_nodes) / static_cast<double>(nodes);
    difficulty_.score_drop = trailing_score_ - line.score;
    difficulty_.swing = (2 * difficulty_.swing + std::abs(line.score - difficulty_.score)) / 3;
    difficulty_.relative_depth = line.depth / usual_depth(nodes);
    difficulty_.score = line.score;
    difficulty_.disappointment = static_evaluation_ - line.score;

    trailing_score_ = (2 * trailing_score_ + line.score) / 3;
    best_move_ = line.best_move();
    reply_ = line.ponder_move();
    return difficulty_;
}

}  // namespace assay
