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

    /// No parameter may exceed this, so that the net can be quantised without overflow.
    static constexpr float max_weight = static_cast<float>(nnue::max_output_weight) / nnue::output_one;

    /// All zero.
    explicit FloatNet(int width, const nnue::KingBuckets& king_buckets = {});
    /// Every king bucket starts with the same weights.
    [[nodiscard]] static FloatNet random(int width, const nnue::KingBuckets& king_buckets, Random& random);
    /// A net that gives the same centipawns as `network` when its own output is multiplied by `scale`.
    [[nodiscard]] static FloatNet from(const nnue::Network& network, int scale);
    /// The same function in a net that is at least as wide, and whose king buckets refine these. The output does not
    /// use the new hidden units yet.
    [[nodiscard]] FloatNet grown(int width, const nnue::KingBuckets& king_buckets, Random& random) const;
    [[nodiscard]] nnue::Network quantised(int scale) const;

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] const nnue::KingBuckets& king_buckets() const { return king_buckets_; }

    /// A slice has a row for each feature of each king bucket, then these, in the order of nnue::Network.
    [[nodiscard]] int bias_row() const { return king_buckets_.count() * nnue::feature_count; }
    [[nodiscard]] int output_row(int bucket, int half) const { return bias_row() + 1 + 2 * bucket + half; }
    [[nodiscard]] int row_count() const { return output_row(nnue::bucket_count, 0); }

    [[nodiscard]] std::size_t slice_size() const { return static_cast<std::size_t>(row_count()) * slice_width; }
    [[nodiscard]] std::size_t slice_count() const { return width_ / slice_width; }
    [[nodiscard]] std::span<float> values() { return values_; }
    [[nodiscard]] std::span<const float> values() const { return values_; }

    [[nodiscard]] std::span<float> slice(std::size_t index) {
        return values().subspan(index * slice_size(), slice_size());
    }
    [[nodiscard]] std::span<const float> slice(std::size_t index) const {
        return values().subspan(index * slice_size(), slice_size());
    }
    [[nodiscard]] float& weight(int row, int unit) { return values_[index_of_weight(row, unit)]; }
    [[nodiscard]] float weight(int row, int unit) const { return values_[index_of_weight(row, unit)]; }
    [[nodiscard]] std::span<float> output_biases() { return values().last(nnue::bucket_count); }
    [[nodiscard]] std::span<const float> output_biases() const { return values().last(nnue::bucket_count); }

private:
    [[nodiscard]] std::size_t index_of_weight(int row, int unit) const {
        return unit / slice_width * slice_size() + row * slice_width + unit % slice_width;
    }

    int width_;
    nnue::KingBuckets king_buckets_;
    nnue::AlignedVector<float> values_;
};

}  // namespace assay::lab
