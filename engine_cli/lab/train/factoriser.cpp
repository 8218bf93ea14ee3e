#include "lab/train/factoriser.hpp"

#include "lab/train/slice_row.hpp"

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

std::span<float> floats_of(SliceRow& row) {
    return {reinterpret_cast<float*>(&row), FloatNet::slice_width};
}

}  // namespace

Factoriser::Factoriser(const FloatNet& shape)
    : groups_(related_rows(shape.king_buckets().count() > 1)), adam_(groups_.size() * shape.width()) {}

void Factoriser::apply(FloatNet& net, const FloatNet& gradient, std::size_t slice) {
    // The king buckets are folded into one first, so that each of their rows is read once and written once.
    const int extra_rows = net.bias_row() - nnue::feature_count;
    const auto folded = [&](int row) { return row < net.bias_row() ? row % nnue::feature_count : row - extra_rows; };
    std::vector<SliceRow> folded_slopes(net.row_count() - extra_rows);
    std::vector<SliceRow> folded_steps(folded_slopes.size());
    const SliceRow* const by_rows = rows_at(gradient.slice(slice).data());
    for (int row = 0; row < net.row_count(); ++row) folded_slopes[folded(row)] += by_rows[row];
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        SliceRow slopes{};
        SliceRow steps{};
        for (const int row : groups_[group]) slopes += folded_slopes[row];
        adam_.apply(floats_of(steps), floats_of(slopes), (slice * groups_.size() + group) * FloatNet::slice_width);
        for (const int row : groups_[group]) folded_steps[row] += steps;
    }
    SliceRow* const rows = rows_at(net.slice(slice).data());
    for (int row = 0; row < net.row_count(); ++row) rows[row] += folded_steps[folded(row)];
}

}  // namespace assay::lab
