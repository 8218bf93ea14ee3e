#include "kinds/screen/hadamard.hpp"

#include <algorithm>

namespace assay::runner {
namespace {

bool is_prime(int number) {
    for (int divisor = 2; divisor * divisor <= number; ++divisor) {
        if (number % divisor == 0) return false;
    }
    return number > 1;
}

/// For a prime that leaves 3 when divided by 4.
HadamardMatrix paley_matrix(int prime) {
    std::vector<bool> is_residue(prime);
    for (int root = 1; root < prime; ++root) is_residue[root * root % prime] = true;
    HadamardMatrix rows(prime + 1, std::vector<bool>(prime + 1, true));
    for (int row = 0; row < prime; ++row) {
        for (int column = 0; column < prime; ++column)
            rows[row + 1][column + 1] = is_residue[(column - row + prime) % prime];
    }
    return rows;
}

/// Empty if neither construction reaches this order.
HadamardMatrix matrix_of_order(int order) {
    if (order == 1) return {{true}};
    if (order % 2 != 0) return {};
    if (order % 4 == 0 && is_prime(order - 1)) return paley_matrix(order - 1);
    HadamardMatrix rows;
    for (const std::vector<bool>& half : matrix_of_order(order / 2)) {
        for (const bool negate : {false, true}) {
            rows.push_back(half);
            for (const bool cell : half) rows.back().push_back(cell != negate);
        }
    }
    return rows;
}

}  // namespace

HadamardMatrix hadamard_matrix(int least_order) {
    for (int order = std::max(least_order, 1);; ++order) {
        if (HadamardMatrix rows = matrix_of_order(order); !rows.empty()) return rows;
    }
}

}  // namespace assay::runner
