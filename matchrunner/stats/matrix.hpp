#pragma once

#include <cstddef>
#include <vector>

namespace assay::runner {

class SquareMatrix {
public:
    explicit SquareMatrix(std::size_t size = 0) : size_(size), cells_(size * size) {}

    [[nodiscard]] std::size_t size() const { return size_; }
    double& operator()(std::size_t row, std::size_t column) { return cells_[row * size_ + column]; }
    double operator()(std::size_t row, std::size_t column) const { return cells_[row * size_ + column]; }

    /// Adds weight * (x[a] - x[b])^2 to the quadratic form.
    void add_difference(std::size_t a, std::size_t b, double weight);
    /// Of a covariance matrix: the variance of x[a] - x[b].
    [[nodiscard]] double variance_of_difference(std::size_t a, std::size_t b) const;

    /// For a positive definite matrix only, which needs no pivoting.
    [[nodiscard]] SquareMatrix inverse() const;
    [[nodiscard]] SquareMatrix operator*(const SquareMatrix& right) const;

private:
    std::size_t size_;
    std::vector<double> cells_;
};

}  // namespace assay::runner
