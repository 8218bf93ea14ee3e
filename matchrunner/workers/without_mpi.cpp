#include <stdexcept>

#include "workers/cluster.hpp"

namespace assay::runner {
namespace {

[[noreturn]] void refuse_mpi() {
    throw std::runtime_error(
        "--mpi: this matchrunner was built without MPI; install libopenmpi-dev and build it again");
}

}  // namespace

ClusterMembership::ClusterMembership() {
    refuse_mpi();
}

ClusterMembership::~ClusterMembership() = default;

std::unique_ptr<Workers> lead_cluster(const RunConfig& /*config*/) {
    refuse_mpi();
}

void serve_cluster() {
    refuse_mpi();
}

}  // namespace assay::runner
