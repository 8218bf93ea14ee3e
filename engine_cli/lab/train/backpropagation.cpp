#include "lab/train/backpropagation.hpp"

#include <cassert>
#include <numeric>

#include "eval/nnue/features.hpp"
#include "lab/train/slice_row.hpp"

namespace assay::lab {

std::span<const float> Backpropagation::forward(const FloatNet& net, std::span<const Example> examples) {
    assert(examples.size() <= tile_size);
    activations_.resize(2 * tile_size * net.width());
    partial_outputs_.assign(examples.size() * lane_count, 0);
    auto* const partial_outputs = reinterpret_cast<Lanes*>(partial_outputs_.data());
    SliceRow* activations = rows_at(activations_.data());
    for (std::size_t slice = 0; slice < net.slice_count(); ++slice) {
        const SliceRow* const rows = rows_at(net.slice(slice).data());
        Lanes* partial_output = partial_outputs;
        for (const Example& example : examples) {
            SliceRow mover{};
            SliceRow opponent{};
            mover += rows[net.bias_row()];
            opponent += rows[net.bias_row()];
            for (int man = 0; man < example.men; ++man) {
                mover += rows[example.features[0][man]];
                opponent += rows[example.features[1][man]];
            }
            const SliceRow* const weights = rows + net.output_row(nnue::bucket_for(example.men), 0);
            Lanes output = *partial_output;
            activate(mover, weights[0], *activations++, output);
            activate(opponent, weights[1], *activations++, output);
            *partial_output++ = output;
        }
    }
    outputs_.resize(examples.size());
    for (std::size_t i = 0; i < examples.size(); ++i) {
        float output = net.output_biases()[nnue::bucket_for(examples[i].men)];
        for (int lane = 0; lane < lane_count; ++lane) output += partial_outputs[i][lane];
        outputs_[i] = output;
    }
    return outputs_;
}

void Backpropagation::backward(const FloatNet& net, std::span<const Example> examples, std::span<const float> slopes,
                               FloatNet& gradient) {
    for (std::size_t i = 0; i < examples.size(); ++i) {
        gradient.output_biases()[nnue::bucket_for(examples[i].men)] += slopes[i];
    }
    list_views_by_feature(examples, net.bias_row());
    for (std::size_t slice = 0; slice < net.slice_count(); ++slice) {
        const SliceRow* const rows = rows_at(net.slice(slice).data());
        SliceRow* const by_rows = rows_at(gradient.slice(slice).data());
        SliceRow* const by_sums = rows_at(activations_.data()) + 2 * slice * examples.size();
        SliceRow by_biases{};
        for (std::size_t i = 0; i < examples.size(); ++i) {
            for (const int half : {0, 1}) {
                const int row = net.output_row(nnue::bucket_for(examples[i].men), half);
                differentiate(by_sums[2 * i + half], rows[row], slopes[i], by_rows[row]);
                by_biases += by_sums[2 * i + half];
            }
        }
        by_rows[net.bias_row()] += by_biases;

        // Summing feature by feature stores each row once, where going example by example would store at every man.
        const std::uint16_t* view = views_.data();
        for (const std::uint16_t feature : present_features_) {
            SliceRow sum{};
            for (const std::uint16_t* end = views_.data() + list_ends_[feature]; view < end; ++view) {
                sum += by_sums[*view];
            }
            by_rows[feature] += sum;
        }
    }
}

void Backpropagation::list_views_by_feature(std::span<const Example> examples, int features) {
    const auto for_each_feature = [&](auto visit) {
        std::uint16_t view = 0;
        for (const Example& example : examples) {
            for (const auto& half : example.features) {
                for (const std::uint16_t feature : std::span(half).first(example.men)) visit(feature, view);
                ++view;
            }
        }
    };
    views_.resize(tile_size * sizeof(Example::features) / sizeof(std::uint16_t));
    list_ends_.assign(features, 0);
    for_each_feature([&](std::uint16_t feature, std::uint16_t) { ++list_ends_[feature]; });
    present_features_.clear();
    for (int feature = 0; feature < features; ++feature) {
        if (list_ends_[feature] > 0) present_features_.push_back(static_cast<std::uint16_t>(feature));
    }
    std::exclusive_scan(list_ends_.begin(), list_ends_.end(), list_ends_.begin(), std::uint16_t{0});
    for_each_feature([&](std::uint16_t feature, std::uint16_t view) { views_[list_ends_[feature]++] = view; });
}

}  // namespace assay::lab
