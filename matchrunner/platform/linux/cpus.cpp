#include "platform/cpus.hpp"

#include <sched.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <numeric>
#include <string>
#include <system_error>
#include <thread>

namespace assay::runner::platform {
namespace {

bool is_first_of_its_core(int cpu) {
    int first = 0;
    std::ifstream siblings("/sys/devices/system/cpu/cpu" + std::to_string(cpu) + "/topology/thread_siblings_list");
    return !(siblings >> first) || first == cpu;
}

/// The least share of a CPU that this process's control group or one above it allows; infinite without a quota.
double cpu_quota() {
    std::string line;
    for (std::ifstream groups("/proc/self/cgroup"); std::getline(groups, line) && !line.starts_with("0::/");) {
    }
    double least = HUGE_VAL;
    for (std::filesystem::path group = line.starts_with("0::/") ? line.substr(4) : "";; group = group.parent_path()) {
        double quota = 0;
        double period = 0;
        if (std::ifstream("/sys/fs/cgroup" / group / "cpu.max") >> quota >> period)
            least = std::min(least, quota / period);
        if (!group.has_relative_path()) return least;
    }
}

}  // namespace

std::vector<int> allowed_cpus() {
    std::vector<int> cpus;
    if (cpu_set_t set; ::sched_getaffinity(0, sizeof set, &set) == 0) {
        for (int cpu = 0; cpu < CPU_SETSIZE; ++cpu) {
            if (CPU_ISSET(cpu, &set)) cpus.push_back(cpu);
        }
    }
    if (cpus.empty()) {
        cpus.resize(std::max(1U, std::thread::hardware_concurrency()));
        std::iota(cpus.begin(), cpus.end(), 0);
    }
    std::ranges::stable_partition(cpus, is_first_of_its_core);
    return cpus;
}

int usable_cores() {
    return static_cast<int>(std::clamp(cpu_quota(), 1.0, static_cast<double>(allowed_cpus().size())));
}

void pin_thread(std::span<const int> cpus) {
    cpu_set_t set;
    CPU_ZERO(&set);
    for (const int cpu : cpus) CPU_SET(cpu, &set);
    if (::sched_setaffinity(0, sizeof set, &set) == 0) return;
    throw std::system_error(errno, std::generic_category(), "--affinity: cannot pin a worker to its CPU");
}

}  // namespace assay::runner::platform
