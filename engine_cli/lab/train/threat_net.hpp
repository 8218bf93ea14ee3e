#pragma once

#include <span>

#include "board/random.hpp"
#include "eval/nnue/network.hpp"
#include "lab/corpus/record.hpp"
#include "lab/train/slice_row.hpp"

namespace assay::lab {

/// Makes each threat input centred, and no more spread than 1. On raw counts the layer learns half as much.
struct Standardiser {
    explicit Standardiser(std::span<const Record> sample);

    std::array<float, nnue::threat_input_count> mean{};
    std::array<float, nnue::threat_input_count> factor{};
};

/// The parameters of a threat layer, or a gradient by them, as floats. They apply to standardised inputs.
class ThreatNet {
public:
    static constexpr int width = nnue::ThreatLayer::width;
    static_assert(width == nnue::width_step);

    /// One example on its way through the layer.
    struct Pass {
        SliceRow activations;
        std::array<float, nnue::threat_input_count> inputs;
        int bucket;
        int lead_input;    ///< That of the side ahead.
        float lead_slope;  ///< Of that input, by the main layer's output.
    };

    /// All zero.
    ThreatNet() = default;
    /// Its units come in equal pairs with opposite outputs, so it starts by adding nothing to a score.
    [[nodiscard]] static ThreatNet random(Random& random);
    /// The same function as `layer`, up to the largest lead, with both layers' outputs multiplied by `rescaling`.
    [[nodiscard]] static ThreatNet from(const nnue::ThreatLayer& layer, const Standardiser& standardiser,
                                        float rescaling);
    [[nodiscard]] nnue::ThreatLayer quantised(const Standardiser& standardiser) const;

    /// What the layer adds to `main`, the main layer's output.
    [[nodiscard]] float forward(const Position& position, float main, const Standardiser& standardiser,
                                Pass& pass) const;
    /// Adds that output's derivatives, times `slope`, to `gradient`. Returns the one by `main`, times `slope` too.
    float backward(const Pass& pass, float slope, ThreatNet& gradient) const;
    /// For a gradient: gives each output layer the slopes of all, so that a rare one learns with the others.
    void share_output_slopes();

    [[nodiscard]] std::span<float> values() { return values_; }
    [[nodiscard]] std::span<const float> values() const { return values_; }

private:
    static constexpr int bias_row = nnue::threat_input_count;
    static constexpr int first_output_row = bias_row + 1;

    [[nodiscard]] float& weight(int row, int unit) { return values_[row * width + unit]; }
    [[nodiscard]] float weight(int row, int unit) const { return values_[row * width + unit]; }

    nnue::AlignedVector<float> values_ =
        nnue::AlignedVector<float>(std::size_t{first_output_row + nnue::bucket_count} * width);
};

}  // namespace assay::lab
