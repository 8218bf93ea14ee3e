#include "lab/optimise/eigenvectors.hpp"

#include <Eigen/Eigenvalues>
#include <stdexcept>

namespace assay::lab {

std::vector<Eigenvector> eigenvectors_of(std::span<const double> cells, std::size_t size) {
    if (size == 0) return {};
    const auto rows = static_cast<Eigen::Index>(size);
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(Eigen::MatrixXd::Map(cells.data(), rows, rows));
    if (solver.info() != Eigen::Success) throw std::runtime_error("the eigenvectors did not converge");
    std::vector<Eigenvector> found;
    for (Eigen::Index i = 0; i < rows; ++i) {
        const double* const first = solver.eigenvectors().col(i).data();
        found.push_back({solver.eigenvalues()[i], {first, first + rows}});
    }
    return found;
}

}  // namespace assay::lab
