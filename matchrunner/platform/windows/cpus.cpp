#include "platform/cpus.hpp"

#include <algorithm>
#include <bit>

#include "platform/windows/win32.hpp"

/// CPUs are numbered within the runner's processor group, which has at most 64.
namespace assay::runner::platform {
namespace {

thread_local DWORD_PTR pinned_mask = 0;

struct CpuMasks {
    DWORD_PTR allowed = 0;
    DWORD_PTR all = 0;
};

CpuMasks cpu_masks() {
    CpuMasks masks;
    if (!::GetProcessAffinityMask(::GetCurrentProcess(), &masks.allowed, &masks.all))
        throw_last_error("cannot list the CPUs");
    return masks;
}

/// All but the first CPU of each core.
DWORD_PTR sibling_cpus() {
    DWORD bytes = 0;
    ::GetLogicalProcessorInformation(nullptr, &bytes);
    std::vector<SYSTEM_LOGICAL_PROCESSOR_INFORMATION> parts(bytes / sizeof(SYSTEM_LOGICAL_PROCESSOR_INFORMATION));
    if (!::GetLogicalProcessorInformation(parts.data(), &bytes)) return 0;
    DWORD_PTR siblings = 0;
    for (const auto& part : parts) {
        if (part.Relationship == RelationProcessorCore) siblings |= part.ProcessorMask & (part.ProcessorMask - 1);
    }
    return siblings;
}

}  // namespace

std::vector<int> allowed_cpus() {
    const DWORD_PTR allowed = cpu_masks().allowed;
    const DWORD_PTR siblings = sibling_cpus();
    std::vector<int> cpus;
    for (DWORD_PTR mask : {allowed & ~siblings, allowed & siblings}) {
        for (; mask != 0; mask &= mask - 1) cpus.push_back(std::countr_zero(mask));
    }
    return cpus;
}

int usable_cores() {
    // Windows spreads children over all groups, unless the runner was confined.
    const CpuMasks masks = cpu_masks();
    if (masks.allowed != masks.all) return std::max(1, std::popcount(masks.allowed));
    return static_cast<int>(::GetActiveProcessorCount(ALL_PROCESSOR_GROUPS));
}

void pin_thread(std::span<const int> cpus) {
    DWORD_PTR mask = 0;
    for (const int cpu : cpus) mask |= DWORD_PTR{1} << cpu;
    if (::SetThreadAffinityMask(::GetCurrentThread(), mask) == 0)
        throw_last_error("--affinity: cannot pin a worker to its CPU");
    pinned_mask = mask;
}

DWORD_PTR pinned_cpus() {
    return pinned_mask;
}

}  // namespace assay::runner::platform
