#pragma once

#include <span>
#include <string>
#include <vector>

#include "lab/tune/model.hpp"

namespace assay::lab {

/// The text of weights.inc.
[[nodiscard]] std::string weights_file(const RealWeights& weights);

/// Every table, as one SVG document.
[[nodiscard]] std::string draw_weights(const RealWeights& weights);

[[nodiscard]] RealWeights without_family(RealWeights weights, classical::Family family);

/// Such as `passer[5]` or `outpost[0][1]`.
[[nodiscard]] std::string weight_name(int weight);

struct Correlation {
    int first;
    int second;
    double coefficient;
};

/// The pairs of score weights whose counts go together most closely, so that the data can hardly tell them apart.
[[nodiscard]] std::vector<Correlation> most_correlated(std::span<const Sample> samples, std::size_t pairs);

}  // namespace assay::lab
