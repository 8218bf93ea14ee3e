#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "board/random.hpp"
#include "eval/nnue/network.hpp"
#include "lab/data/record.hpp"

namespace assay::lab {

/// What the net sees of a record, and its labels, all from the view of the side to move.
struct Example {
    explicit Example(const Record& record);

    std::array<std::array<std::uint16_t, 32>, 2> features;  ///< The mover's view, then the opponent's.
    int men = 0;
    float score;
    float result;
};

/// The parameters of a net, or a gradient by them: one block of floats in the order of nnue::Network.
class FloatNet {
public:
    /// All zero.
    explicit FloatNet(int width);
    [[nodiscard]] static FloatNet random(int width, Random& random);
    /// A net that gives the same centipawns as `network` when its own output is multiplied by `scale`.
    [[nodiscard]] static FloatNet from(const nnue::Network& network, int scale);
    /// The same function, with new hidden units that the output does not use yet. `width` is at least the present one.
    [[nodiscard]] FloatNet widened(int width, Random& random) const;

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] std::span<float> values() { return values_; }
    [[nodiscard]] std::span<const float> values() const { return values_; }

    /// Both halves of the hidden layer, before the activation.
    struct alignas(64) Hidden {
        std::array<float, 2 * nnue::max_width> values;
    };

    /// The output, as a logit. Fills `hidden`.
    [[nodiscard]] float forward(const Example& example, Hidden& hidden) const;
    /// Adds `slope` times the output's derivative by each parameter. `hidden` is what `forward` left.
    void backward(const Example& example, const Hidden& hidden, float slope, FloatNet& gradient) const;

    /// No parameter may exceed this, so that the net can be quantised without overflow.
    static constexpr float max_weight = static_cast<float>(nnue::max_output_weight) / nnue::output_one;

    [[nodiscard]] nnue::Network quantised(int scale) const;

    // Offsets into `values`.
    [[nodiscard]] int feature_row(int feature) const { return feature * width_; }
    [[nodiscard]] int hidden_biases() const { return nnue::feature_count * width_; }
    [[nodiscard]] int output_row(int bucket, int half) const {
        return hidden_biases() + (1 + 2 * bucket + half) * width_;
    }
    [[nodiscard]] int output_bias(int bucket) const { return output_row(nnue::bucket_count, 0) + bucket; }

private:
    template <int Registers>
    float forward_in_blocks(const Example& example, Hidden& hidden) const;
    template <int Registers>
    void backward_in_blocks(const Example& example, const Hidden& hidden, float slope, FloatNet& gradient) const;

    int width_;
    nnue::AlignedVector<float> values_;
};

}  // namespace assay::lab
