#include "lab/train/float_net.hpp"

#include <algorithm>
#include <cmath>

#include "eval/nnue/features.hpp"

namespace assay::lab {
namespace {

/// The widest vector of the instruction set that the build targets.
#if defined(__AVX512F__)
constexpr int lane_count = 16;
#elif defined(__AVX__)
constexpr int lane_count = 8;
#else
constexpr int lane_count = 4;
#endif
using Lanes = float __attribute__((vector_size(lane_count * sizeof(float)), may_alias));

/// A block of the hidden layer stays in registers while all the rows pass by. The small size divides every width.
constexpr int large_block = 8;
constexpr int small_block = 2;

Lanes* lanes_at(float* first) {
    return reinterpret_cast<Lanes*>(first);
}

const Lanes* lanes_at(const float* first) {
    return reinterpret_cast<const Lanes*>(first);
}

}  // namespace

Example::Example(const Record& record) {
    std::array<Piece, 32> pieces;
    std::array<Square, 32> squares;
    ByPiece<Square> last_square{};
    record.for_each_man([&](Piece piece, Square square) {
        pieces[men] = piece;
        squares[men++] = square;
        last_square[piece] = square;
    });
    const Colour mover = record.side_to_move();
    for (const Colour side : both_colours) {
        const nnue::View view(side, last_square[make_piece(side, PieceType::king)]);
        for (int man = 0; man < men; ++man) {
            features[side != mover][man] = static_cast<std::uint16_t>(view.feature(pieces[man], squares[man]));
        }
    }
    const bool is_white = mover == Colour::white;
    score = static_cast<float>(is_white ? record.white_score() : -record.white_score());
    result = static_cast<float>(is_white ? record.white_points() : 2 - record.white_points()) / 2;
}

FloatNet::FloatNet(int width) : width_(width), values_(output_bias(nnue::bucket_count)) {}

FloatNet FloatNet::random(int width, Random& random) {
    FloatNet net(width);
    const auto noise = [&](double range) { return static_cast<float>((2 * random.fraction() - 1) * range); };
    for (int i = 0; i < net.hidden_biases(); ++i) net.values_[i] = noise(0.03);
    for (int i = 0; i < width; ++i) {
        // A positive bias starts every unit inside its active range.
        net.values_[net.hidden_biases() + i] = 0.25F;
        const float weight = noise(2 / std::sqrt(width));
        for (int bucket = 0; bucket < nnue::bucket_count; ++bucket) {
            net.values_[net.output_row(bucket, 0) + i] = weight;
            net.values_[net.output_row(bucket, 1) + i] = -weight;
        }
    }
    return net;
}

FloatNet FloatNet::from(const nnue::Network& network, int scale) {
    FloatNet net(network.width);
    auto next = net.values_.begin();
    const auto take = [&](const auto& weights, int one, float stretch) {
        for (const auto weight : weights) *next++ = static_cast<float>(weight) * stretch / static_cast<float>(one);
    };
    const float rescaling = static_cast<float>(network.scale) / static_cast<float>(scale);
    take(network.feature_weights, nnue::hidden_one, 1);
    take(network.hidden_biases, nnue::hidden_one, 1);
    take(network.output_weights, nnue::output_one, rescaling);
    take(network.output_biases, nnue::hidden_one * nnue::output_one, rescaling);
    return net;
}

FloatNet FloatNet::widened(int width, Random& random) const {
    FloatNet net = FloatNet::random(width, random);
    std::fill(net.values_.begin() + net.output_row(0, 0), net.values_.end(), 0.0F);
    for (int row = 0; row < output_bias(0) / width_; ++row) {
        std::copy_n(&values_[row * width_], width_, &net.values_[row * width]);
    }
    std::copy_n(&values_[output_bias(0)], nnue::bucket_count, &net.values_[net.output_bias(0)]);
    return net;
}

template <int Registers>
float FloatNet::forward_in_blocks(const Example& example, Hidden& hidden) const {
    const int bucket = nnue::bucket_for(example.men);
    Lanes total{};
    for (const int half : {0, 1}) {
        for (int first = 0; first < width_; first += Registers * lane_count) {
            const float* block = &values_[first];
            Lanes sums[Registers];
            for (int r = 0; r < Registers; ++r) sums[r] = lanes_at(block + hidden_biases())[r];
            for (int man = 0; man < example.men; ++man) {
                const Lanes* row = lanes_at(block + feature_row(example.features[half][man]));
                for (int r = 0; r < Registers; ++r) sums[r] += row[r];
            }
            const Lanes* weights = lanes_at(block + output_row(bucket, half));
            Lanes* kept = lanes_at(&hidden.values[half * width_ + first]);
            for (int r = 0; r < Registers; ++r) {
                const Lanes clipped = sums[r] < 0 ? 0 : sums[r] > 1 ? 1 : sums[r];
                total += clipped * clipped * weights[r];
                kept[r] = sums[r];
            }
        }
    }
    float output = values_[output_bias(bucket)];
    for (int lane = 0; lane < lane_count; ++lane) output += total[lane];
    return output;
}

template <int Registers>
void FloatNet::backward_in_blocks(const Example& example, const Hidden& hidden, float slope, FloatNet& gradient) const {
    const int bucket = nnue::bucket_for(example.men);
    gradient.values_[output_bias(bucket)] += slope;
    for (const int half : {0, 1}) {
        for (int first = 0; first < width_; first += Registers * lane_count) {
            float* block = &gradient.values_[first];
            const Lanes* sums = lanes_at(&hidden.values[half * width_ + first]);
            const Lanes* weights = lanes_at(&values_[first + output_row(bucket, half)]);
            Lanes* by_weight = lanes_at(block + output_row(bucket, half));
            Lanes* by_bias = lanes_at(block + hidden_biases());
            Lanes by_sum[Registers];
            for (int r = 0; r < Registers; ++r) {
                const Lanes clipped = sums[r] < 0 ? 0 : sums[r] > 1 ? 1 : sums[r];
                by_sum[r] = clipped < 1 ? 2 * slope * clipped * weights[r] : 0;
                by_weight[r] += slope * clipped * clipped;
                by_bias[r] += by_sum[r];
            }
            for (int man = 0; man < example.men; ++man) {
                Lanes* row = lanes_at(block + feature_row(example.features[half][man]));
                for (int r = 0; r < Registers; ++r) row[r] += by_sum[r];
            }
        }
    }
}

float FloatNet::forward(const Example& example, Hidden& hidden) const {
    return width_ % (large_block * lane_count) == 0 ? forward_in_blocks<large_block>(example, hidden)
                                                    : forward_in_blocks<small_block>(example, hidden);
}

void FloatNet::backward(const Example& example, const Hidden& hidden, float slope, FloatNet& gradient) const {
    if (width_ % (large_block * lane_count) == 0) {
        backward_in_blocks<large_block>(example, hidden, slope, gradient);
    } else {
        backward_in_blocks<small_block>(example, hidden, slope, gradient);
    }
}

nnue::Network FloatNet::quantised(int scale) const {
    nnue::Network network(width_);
    network.scale = scale;
    auto next = values_.begin();
    const auto fill = [&](auto& weights, int one) {
        for (auto& weight : weights) {
            weight =
                static_cast<std::remove_reference_t<decltype(weight)>>(std::lround(*next++ * static_cast<float>(one)));
        }
    };
    fill(network.feature_weights, nnue::hidden_one);
    fill(network.hidden_biases, nnue::hidden_one);
    fill(network.output_weights, nnue::output_one);
    fill(network.output_biases, nnue::hidden_one * nnue::output_one);
    return network;
}

}  // namespace assay::lab
