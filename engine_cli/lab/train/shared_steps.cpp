#include "lab/train/shared_steps.hpp"

#include <algorithm>
#include <functional>

namespace assay::lab {
namespace {

std::vector<std::vector<int>> related_rows(const FloatNet& net) {
    std::vector<std::vector<int>> groups;
    const auto add_group = [&](int size, const auto& row_of) {
        std::vector<int>& rows = groups.emplace_back(size);
        for (int member = 0; member < size; ++member) rows[member] = row_of(member);
    };
    for (int piece = 0; piece < nnue::feature_count; piece += 64) {
        add_group(64, [&](int square) { return net.feature_row(piece + square); });
        for (int line = 0; line < 8; ++line) {
            add_group(8, [&](int file) { return net.feature_row(piece + 8 * line + file); });
            add_group(8, [&](int rank) { return net.feature_row(piece + 8 * rank + line); });
        }
    }
    for (const int half : {0, 1}) {
        add_group(nnue::bucket_count, [&](int bucket) { return net.output_row(bucket, half); });
    }
    return groups;
}

void add_row(std::span<float> to, std::span<const float> from) {
    std::ranges::transform(to, from, to.begin(), std::plus{});
}

}  // namespace

SharedSteps::SharedSteps(const FloatNet& shape)
    : groups_(related_rows(shape)),
      slopes_(groups_.size() * shape.width()),
      steps_(slopes_.size()),
      adam_(slopes_.size()) {}

void SharedSteps::apply(FloatNet& net, const FloatNet& gradient, float rate) {
    const auto width = static_cast<std::size_t>(net.width());
    std::ranges::fill(slopes_, 0.0F);
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        for (const int row : groups_[group]) {
            add_row(std::span(slopes_).subspan(group * width, width), gradient.values().subspan(row, width));
        }
    }
    std::ranges::fill(steps_, 0.0F);
    adam_.advance(rate);
    adam_.apply(steps_, slopes_);
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        for (const int row : groups_[group]) {
            add_row(net.values().subspan(row, width), std::span(steps_).subspan(group * width, width));
        }
    }
}

}  // namespace assay::lab
