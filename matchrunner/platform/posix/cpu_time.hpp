#pragma once

#include <sys/types.h>

#include <chrono>

namespace assay::runner::platform {

/// Of one process; 0 once it is gone.
[[nodiscard]] std::chrono::nanoseconds cpu_time_of(pid_t process);

}  // namespace assay::runner::platform
