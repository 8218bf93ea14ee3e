#pragma once

#include <cstddef>
#include <vector>

namespace assay::runner {

/// Eigen does the algebra, behind a header that is quick to compile.
class SquareMatrix {
public:
    explicit SquareMatrix(std::size_t size = 0) : size_(size), cells_(size * size) {}

    [[nodiscard]] std::size_t size() const { return size_; }
    double& operator()(std::size_t row, std::size_t column) { return cells_[column * size_ + row]; }
    double operator()(std::size_t row, std::size_t column) const { return cells_[column * size_ + row]; }

    /// Adds weight * (x[a] - x[b])^2 to the quadratic form.
    void add_difference(std::size_t a, std::size_t b, double weight);
    /// Of a covariance matrix: the variance of x[a] - x[b].
    [[nodiscard]] double variance_of_difference(std::size_t a, std::size_t b) const;

    /// Of a symmetric, positive definite matrix.
    [[nodiscard]] SquareMatrix inverse() const;
    [[nodiscard]] SquareMatrix operator*(const SquareMatrix& right) const;

private:
    std::size_t size_;
    std::vector<double> cells_;
};

}  // namespace assay::runner
