#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "eval/classical/terms.hpp"
#include "lab/corpus/labels.hpp"
#include "lab/parallel/parallel_for.hpp"

namespace assay::lab {

/// A weight and how often it counts, in 16 bits. A larger count takes several.
class Usage {
public:
    static constexpr int max_times = 15;

    Usage(int weight, int times) : bits_(static_cast<std::int16_t>(times * index_range + weight)) {}

    [[nodiscard]] int weight() const { return bits_ & (index_range - 1); }
    [[nodiscard]] int times() const { return bits_ >> index_bits; }

private:
    static constexpr int index_bits = 11;
    static constexpr int index_range = 1 << index_bits;
    static_assert(classical::weight_count <= index_range);

    std::int16_t bits_;
};

/// The sums of formula.hpp. The score terms are White's less Black's.
enum class Sum : std::uint8_t { score, white_danger, black_danger, white_scale, black_scale };

/// A position's trace and labels, all from White's view.
struct Sample {
    const Usage* usages;
    std::array<std::uint16_t, 6> bounds;  ///< Where each sum starts in `usages`, and where the last ends.
    std::uint8_t phase;
    std::uint32_t game;
    std::uint32_t ply;
    float result;
    float target;  ///< The expected score that the evaluation should predict.

    [[nodiscard]] std::span<const Usage> of(Sum sum) const {
        return {usages + bounds[index_of(sum)], usages + bounds[index_of(sum) + 1]};
    }
};

class SampleSet {
public:
    /// Traces the games' quiet positions, with the result as each one's target.
    void add(std::span<const LabelledGame> games, double held_out_fraction, std::size_t threads);

    /// Gives each sample its `targets_along` the game.
    void blend_targets(float score_share, int horizon);

    std::vector<Sample> training;
    std::vector<Sample> held_out;

private:
    struct TracedGame {
        std::vector<Usage> usages;
        std::vector<std::optional<Score>> white_scores;
        float result = 0;
    };

    [[nodiscard]] std::vector<Sample> trace_game(const LabelledGame& game, std::size_t number);

    std::vector<TracedGame> games_;
};

}  // namespace assay::lab
