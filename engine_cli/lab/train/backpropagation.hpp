#pragma once

#include <span>
#include <vector>

#include "lab/train/example.hpp"
#include "lab/train/float_net.hpp"

namespace assay::lab {

/// Runs a float net forwards and backwards. Many examples pass through one slice of the net while it is in the cache.
class Backpropagation {
public:
    /// Examples at a time: enough to pay for fetching a slice, and few enough for their activations to stay beside it.
    static constexpr std::size_t tile_size = 256;

    /// The outputs, as logits, which are valid until the next call. Takes at most `tile_size` examples.
    std::span<const float> forward(const FloatNet& net, std::span<const Example> examples);
    /// Adds each output's derivatives, times its slope, to `gradient`. Follows a `forward` with the same arguments.
    void backward(const FloatNet& net, std::span<const Example> examples, std::span<const float> slopes,
                  FloatNet& gradient);

private:
    void list_views_by_feature(std::span<const Example> examples, int features);

    /// [slice][example][half][unit], clipped. Going backwards, the slopes by the hidden sums take their place.
    nnue::AlignedVector<float> activations_;
    nnue::AlignedVector<float> partial_outputs_;
    std::vector<float> outputs_;
    /// A view is one half of one example. Those that have feature f run from `list_ends_[f - 1]` to `list_ends_[f]`.
    std::vector<std::uint16_t> views_;
    std::vector<std::uint16_t> list_ends_;
    std::vector<std::uint16_t> present_features_;
};

}  // namespace assay::lab
