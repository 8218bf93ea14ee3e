#include "platform/posix/cpu_time.hpp"

#ifdef __APPLE__
#include <libproc.h>
#include <mach/mach_time.h>
#else
#include <ctime>
#endif

namespace assay::runner::platform {

std::chrono::nanoseconds cpu_time_of(pid_t process) {
#ifdef __APPLE__
    // It has no clock for another process, and counts in ticks that on Arm are not nanoseconds.
    proc_taskinfo task{};
    mach_timebase_info_data_t tick{};
    if (::proc_pidinfo(process, PROC_PIDTASKINFO, 0, &task, sizeof task) <= 0 || ::mach_timebase_info(&tick) != 0)
        return {};
    return std::chrono::nanoseconds((task.pti_total_user + task.pti_total_system) * tick.numer / tick.denom);
#else
    clockid_t clock{};
    timespec used{};
    if (::clock_getcpuclockid(process, &clock) != 0 || ::clock_gettime(clock, &used) != 0) return {};
    return std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
#endif
}

}  // namespace assay::runner::platform
