#include "stats/matrix.hpp"

#include <algorithm>
#include <utility>

namespace assay::runner {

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
    SquareMatrix m = *this;
    for (std::size_t pivot = 0; pivot < size_; ++pivot) {
        const double divisor = std::exchange(m(pivot, pivot), 1.0);
        for (std::size_t column = 0; column < size_; ++column) m(pivot, column) /= divisor;
        for (std::size_t row = 0; row < size_; ++row) {
            if (row == pivot || m(row, pivot) == 0) continue;
            const double factor = std::exchange(m(row, pivot), 0.0);
            for (std::size_t column = 0; column < size_; ++column) m(row, column) -= factor * m(pivot, column);
        }
    }
    return m;
}

SquareMatrix SquareMatrix::operator*(const SquareMatrix& right) const {
    SquareMatrix product(size_);
    for (std::size_t row = 0; row < size_; ++row) {
        for (std::size_t k = 0; k < size_; ++k) {
            const double factor = (*this)(row, k);
            if (factor == 0) continue;
            for (std::size_t column = 0; column < size_; ++column) product(row, column) += factor * right(k, column);
        }
    }
    return product;
}

}  // namespace assay::runner
