#include "lab/train/factoriser.hpp"

#include <algorithm>
#include <functional>

namespace assay::lab {
namespace {

std::vector<std::vector<int>> related_rows(bool has_king_buckets) {
    std::vector<std::vector<int>> groups;
    const auto add_group = [&](int size, const auto& row_for) {
        std::vector<int>& rows = groups.emplace_back(size);
        for (int member = 0; member < size; ++member) rows[member] = row_for(member);
    };
    for (int piece = 0; piece < nnue::feature_count; piece += 64) {
        add_group(64, [&](int square) { return piece + square; });
        for (int line = 0; line < 8; ++line) {
            add_group(8, [&](int file) { return piece + 8 * line + file; });
            add_group(8, [&](int rank) { return piece + 8 * rank + line; });
        }
    }
    const FloatNet unbucketed(FloatNet::slice_width);
    for (const int half : {0, 1}) {
        add_group(nnue::bucket_count, [&](int bucket) { return unbucketed.output_row(bucket, half); });
    }
    for (int feature = 0; has_king_buckets && feature < nnue::feature_count; ++feature) groups.push_back({feature});
    return groups;
}

template <class Float>
std::span<Float, FloatNet::slice_width> row_of(std::span<Float> rows, std::size_t row) {
    return rows.subspan(row * FloatNet::slice_width).template first<FloatNet::slice_width>();
}

void add_row(auto to, auto from) {
    std::ranges::transform(to, from, to.begin(), std::plus{});
}

}  // namespace

Factoriser::Factoriser(const FloatNet& shape)
    : groups_(related_rows(shape.king_buckets().count() > 1)), adam_(groups_.size() * shape.width()) {}

void Factoriser::apply(FloatNet& net, const FloatNet& gradient, std::size_t slice) {
    // The king buckets are folded into one first, so that each of their rows is read once and written once.
    const int extra_rows = net.bias_row() - nnue::feature_count;
    const auto folded = [&](int row) { return row < net.bias_row() ? row % nnue::feature_count : row - extra_rows; };
    std::vector<float> folded_slopes(static_cast<std::size_t>(net.row_count() - extra_rows) * FloatNet::slice_width);
    std::vector<float> folded_steps(folded_slopes.size());
    for (int row = 0; row < net.row_count(); ++row) {
        add_row(row_of(std::span(folded_slopes), folded(row)), row_of(gradient.slice(slice), row));
    }
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        std::array<float, FloatNet::slice_width> slopes{};
        std::array<float, FloatNet::slice_width> steps{};
        for (const int row : groups_[group]) add_row(std::span(slopes), row_of(std::span(folded_slopes), row));
        adam_.apply(steps, slopes, (slice * groups_.size() + group) * FloatNet::slice_width);
        for (const int row : groups_[group]) add_row(row_of(std::span(folded_steps), row), std::span(steps));
    }
    for (int row = 0; row < net.row_count(); ++row) {
        add_row(row_of(net.slice(slice), row), row_of(std::span(folded_steps), folded(row)));
    }
}

}  // namespace assay::lab
