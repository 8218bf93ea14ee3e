#pragma once

#include <string>

#include "lab/tune/model.hpp"

namespace assay::lab {

/// The text of weights.inc.
[[nodiscard]] std::string weights_file(const RealWeights& weights);

/// Every table, as one SVG document.
[[nodiscard]] std::string draw_weights(const RealWeights& weights);

[[nodiscard]] RealWeights without_family(RealWeights weights, classical::Family family);

/// Such as `passer[5]` or `outpost[0][1]`.
[[nodiscard]] std::string weight_name(int weight);

}  // namespace assay::lab
