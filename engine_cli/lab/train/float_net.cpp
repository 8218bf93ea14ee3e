#include "lab/train/float_net.hpp"

#include <algorithm>
#include <cmath>

namespace assay::lab {
namespace {

/// Calls `visit(integer, parameter, one, is_output)` for each parameter; `one` is the integer that stands for 1.0.
void pair_parameters(auto& network, auto& net, auto visit) {
    const auto pair_rows = [&](auto& integers, int first_row, int one, bool is_output) {
        for (int i = 0; i < std::ssize(integers); ++i) {
            visit(integers[i], net.weight(first_row + i / net.width(), i % net.width()), one, is_output);
        }
    };
    pair_rows(network.feature_weights, 0, nnue::hidden_one, false);
    pair_rows(network.hidden_biases, net.bias_row(), nnue::hidden_one, false);
    pair_rows(network.output_weights, net.output_row(0, 0), nnue::output_one, true);
    for (int bucket = 0; bucket < nnue::bucket_count; ++bucket) {
        visit(network.output_biases[bucket], net.output_biases()[bucket], nnue::hidden_one * nnue::output_one, true);
    }
}

}  // namespace

FloatNet::FloatNet(int width, const nnue::KingBuckets& king_buckets)
    : width_(width), king_buckets_(king_buckets), values_(slice_count() * slice_size() + nnue::bucket_count) {}

FloatNet FloatNet::random(int width, const nnue::KingBuckets& king_buckets, Random& random) {
    FloatNet net(width, king_buckets);
    const auto noise = [&](double range) { return static_cast<float>((2 * random.fraction() - 1) * range); };
    for (int unit = 0; unit < width; ++unit) {
        for (int row = 0; row < net.bias_row(); ++row) {
            net.weight(row, unit) =
                row < nnue::feature_count ? noise(0.03) : net.weight(row - nnue::feature_count, unit);
        }
        // A positive bias starts every unit inside its active range.
        net.weight(net.bias_row(), unit) = 0.25F;
        const float weight = noise(2 / std::sqrt(width));
        for (int bucket = 0; bucket < nnue::bucket_count; ++bucket) {
            net.weight(net.output_row(bucket, 0), unit) = weight;
            net.weight(net.output_row(bucket, 1), unit) = -weight;
        }
    }
    return net;
}

FloatNet FloatNet::from(const nnue::Network& network, int scale) {
    FloatNet net(network.width, network.king_buckets);
    const float rescaling = static_cast<float>(network.scale) / static_cast<float>(scale);
    pair_parameters(network, net, [&](auto integer, float& parameter, int one, bool is_output) {
        parameter = static_cast<float>(integer) * (is_output ? rescaling : 1) / static_cast<float>(one);
    });
    return net;
}

FloatNet FloatNet::grown(int width, const nnue::KingBuckets& king_buckets, Random& random) const {
    FloatNet net = FloatNet::random(width, king_buckets, random);
    for (int row = net.output_row(0, 0); row < net.row_count(); ++row) {
        for (int unit = width_; unit < width; ++unit) net.weight(row, unit) = 0;
    }
    const auto source_of = [&](int row) {
        if (row >= net.bias_row()) return row - net.bias_row() + bias_row();
        const int bucket = king_buckets.within(king_buckets_, row / nnue::feature_count);
        return bucket * nnue::feature_count + row % nnue::feature_count;
    };
    for (int row = 0; row < net.row_count(); ++row) {
        const int source = source_of(row);
        for (int unit = 0; unit < width_; ++unit) net.weight(row, unit) = weight(source, unit);
    }
    std::ranges::copy(output_biases(), net.output_biases().begin());
    return net;
}

nnue::Network FloatNet::quantised(int scale) const {
    nnue::Network network(width_, king_buckets_);
    network.scale = scale;
    pair_parameters(network, *this, []<class Integer>(Integer& integer, float parameter, int one, bool) {
        integer = static_cast<Integer>(std::lround(parameter * static_cast<float>(one)));
    });
    return network;
}

}  // namespace assay::lab
