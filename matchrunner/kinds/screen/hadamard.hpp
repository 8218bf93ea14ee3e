#pragma once

#include <vector>

namespace assay::runner {

/// Rows of true and false, in which any two columns agree exactly half the time.
using HadamardMatrix = std::vector<std::vector<bool>>;

/// The smallest of at least that order which the constructions of Paley and Sylvester give: 1, 2, 4, 8, 12, 16, 20,
/// 24, 32, 40 and so on.
[[nodiscard]] HadamardMatrix hadamard_matrix(int least_order);

}  // namespace assay::runner
