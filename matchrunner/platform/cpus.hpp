#pragma once

#include <span>
#include <vector>

namespace assay::runner::platform {

/// The CPUs that this process may run on: one of each physical core first, then their siblings.
[[nodiscard]] std::vector<int> allowed_cpus();

/// As many as are allowed, or fewer under a container's quota.
[[nodiscard]] int usable_cores();

/// Keeps the calling thread, and every process that it starts, on these CPUs. Throws where the system cannot.
void pin_thread(std::span<const int> cpus);

}  // namespace assay::runner::platform
