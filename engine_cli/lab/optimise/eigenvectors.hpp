#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace assay::lab {

struct Eigenvector {
    double value;
    /// Of length 1.
    std::vector<double> direction;
};

/// Those of a symmetric matrix of `size` rows, from the least value up.
[[nodiscard]] std::vector<Eigenvector> eigenvectors_of(std::span<const double> cells, std::size_t size);

}  // namespace assay::lab
