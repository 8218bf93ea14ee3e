#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <vector>

#ifdef __linux__
#include <sys/prctl.h>
#endif

/// The calls that only Linux has, each with what POSIX offers in its place.
namespace assay::runner::platform {

/// A pipe whose ends are closed by exec.
inline bool make_pipe(int* ends) {
#ifdef __linux__
    return ::pipe2(ends, O_CLOEXEC) == 0;
#else
    return ::pipe(ends) == 0 && ::fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           ::fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
#endif
}

inline void close_on_exec_from(int first) {
#if defined(__linux__) && defined(CLOSE_RANGE_CLOEXEC)
    if (::close_range(first, ~0U, CLOSE_RANGE_CLOEXEC) == 0) return;
#endif
    constexpr long most = 65536;
    const long limit = ::sysconf(_SC_OPEN_MAX);
    for (int descriptor = first; descriptor < limit && descriptor < most; ++descriptor) {
        ::fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    }
}

/// A process and its living descendants; without Linux's lists of children, the process alone.
inline std::vector<pid_t> family_of(pid_t ancestor) {
    std::vector<pid_t> family{ancestor};
    for (std::size_t next = 0; next < family.size(); ++next) {
        std::error_code gone;
        std::filesystem::directory_iterator task("/proc/" + std::to_string(family[next]) + "/task", gone);
        for (; task != std::filesystem::directory_iterator(); task.increment(gone)) {
            std::ifstream children(task->path() / "children");
            for (pid_t child = 0; children >> child;) family.push_back(child);
        }
    }
    return family;
}

/// Elsewhere, the guardian alone ends a child whose runner was killed.
inline void die_with_parent_thread() {
#ifdef __linux__
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

}  // namespace assay::runner::platform
