#pragma once

#include <memory>

#include "model/run_config.hpp"
#include "workers/workers.hpp"

namespace assay::runner {

/// This process's place among those that mpirun or srun started. Rank 0 leads: it schedules, and keeps the journal.
class ClusterMembership {
public:
    /// Throws if the runner was built without MPI, or if MPI does not join all the tasks that Slurm started.
    ClusterMembership();
    ClusterMembership(const ClusterMembership&) = delete;
    ClusterMembership& operator=(const ClusterMembership&) = delete;
    /// The leader dismisses every rank, however its own work ended.
    ~ClusterMembership();

    [[nodiscard]] bool is_leader() const { return rank_ == 0; }

private:
    int rank_ = 0;
};

/// For the leader: the workers of every rank, its own included. Throws unless all have the same engine files.
[[nodiscard]] std::unique_ptr<Workers> lead_cluster(const RunConfig& config);

/// For every other rank: plays the leader's jobs until dismissed.
void serve_cluster();

}  // namespace assay::runner
