#include "platform/cpus.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <thread>

namespace assay::runner::platform {

std::vector<int> allowed_cpus() {
    std::vector<int> cpus(usable_cores());
    std::iota(cpus.begin(), cpus.end(), 0);
    return cpus;
}

int usable_cores() {
    return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

void pin_thread(std::span<const int> /*cpus*/) {
    throw std::runtime_error("--affinity works only on Linux and Windows");
}

}  // namespace assay::runner::platform
