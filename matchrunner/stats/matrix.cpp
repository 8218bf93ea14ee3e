#include "stats/matrix.hpp"

#include <Eigen/Cholesky>
#include <algorithm>

namespace assay::runner {
namespace {

auto as_eigen(const std::vector<double>& cells, std::size_t size) {
    return Eigen::MatrixXd::Map(cells.data(), static_cast<Eigen::Index>(size), static_cast<Eigen::Index>(size));
}

auto as_eigen(std::vector<double>& cells, std::size_t size) {
    return Eigen::MatrixXd::Map(cells.data(), static_cast<Eigen::Index>(size), static_cast<Eigen::Index>(size));
}

}  // namespace

void SquareMatrix::add_difference(std::size_t a, std::size_t b, double weight) {
    SquareMatrix& m = *this;
    m(a, a) += weight;
    m(b, b) += weight;
    m(a, b) -= weight;
    m(b, a) -= weight;
}

double SquareMatrix::variance_of_difference(std::size_t a, std::size_t b) const {
    const SquareMatrix& m = *this;
    return std::max(0.0, m(a, a) + m(b, b) - 2 * m(a, b));
}

SquareMatrix SquareMatrix::inverse() const {
    SquareMatrix result(size_);
    auto cells = as_eigen(result.cells_, size_);
    cells.setIdentity();
    as_eigen(cells_, size_).ldlt().solveInPlace(cells);
    return result;
}

SquareMatrix SquareMatrix::operator*(const SquareMatrix& right) const {
    SquareMatrix product(size_);
    as_eigen(product.cells_, size_).noalias() = as_eigen(cells_, size_) * as_eigen(right.cells_, size_);
    return product;
}

}  // namespace assay::runner
