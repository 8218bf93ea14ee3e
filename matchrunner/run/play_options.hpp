#pragma once

#include <chrono>
#include <optional>

namespace assay::runner {

using Deadline = std::optional<std::chrono::steady_clock::time_point>;

/// What holds for one start or resumption of a run, and for the runs that follow it then. It is not stored.
struct PlayOptions {
    bool mpi = false;
    Deadline deadline{};
    std::optional<int> workers{};
};

}  // namespace assay::runner
