#pragma once

#include <span>

#include "board/random.hpp"
#include "eval/nnue/network.hpp"

namespace assay::lab {

/// The parameters of a net, or a gradient by them, as one block of floats.
///
/// The hidden units are cut into slices, and all rows of one slice lie together: they fit in a core's own cache, which
/// the whole net does not. The output biases come last.
class FloatNet {
public:
    static constexpr int slice_width = nnue::width_step;
    /// A slice has a row for each feature, then these, in the order of nnue::Network.
    static constexpr int bias_row = nnue::feature_count;
    [[nodiscard]] static constexpr int output_row(int bucket, int half) { return bias_row + 1 + 2 * bucket + half; }
    static constexpr int row_count = bias_row + 1 + 2 * nnue::bucket_count;
    static constexpr std::size_t slice_size = std::size_t{row_count} * slice_width;

    /// No parameter may exceed this, so that the net can be quantised without overflow.
    static constexpr float max_weight = static_cast<float>(nnue::max_output_weight) / nnue::output_one;

    /// All zero.
    explicit FloatNet(int width);
    [[nodiscard]] static FloatNet random(int width, Random& random);
    /// A net that gives the same centipawns as `network` when its own output is multiplied by `scale`.
    [[nodiscard]] static FloatNet from(const nnue::Network& network, int scale);
    /// The same function, with new hidden units that the output does not use yet. `width` is at least the present one.
    [[nodiscard]] FloatNet widened(int width, Random& random) const;
    [[nodiscard]] nnue::Network quantised(int scale) const;

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] std::size_t slice_count() const { return width_ / slice_width; }
    [[nodiscard]] std::span<float> values() { return values_; }
    [[nodiscard]] std::span<const float> values() const { return values_; }

    [[nodiscard]] std::span<float> slice(std::size_t index) { return values().subspan(index * slice_size, slice_size); }
    [[nodiscard]] std::span<const float> slice(std::size_t index) const {
        return values().subspan(index * slice_size, slice_size);
    }
    [[nodiscard]] float& weight(int row, int unit) { return values_[index_of_weight(row, unit)]; }
    [[nodiscard]] float weight(int row, int unit) const { return values_[index_of_weight(row, unit)]; }
    [[nodiscard]] std::span<float> output_biases() { return values().last(nnue::bucket_count); }
    [[nodiscard]] std::span<const float> output_biases() const { return values().last(nnue::bucket_count); }

private:
    [[nodiscard]] static std::size_t index_of_weight(int row, int unit) {
        return unit / slice_width * slice_size + row * slice_width + unit % slice_width;
    }

    int width_;
    nnue::AlignedVector<float> values_;
};

}  // namespace assay::lab
