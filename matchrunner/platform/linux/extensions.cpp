#include "platform/posix/extensions.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

#include "platform/paths.hpp"

namespace assay::runner::platform {

bool make_pipe(int* ends) {
    return ::pipe2(ends, O_CLOEXEC) == 0;
}

bool close_all_on_exec_from([[maybe_unused]] int first) {
#ifdef CLOSE_RANGE_CLOEXEC
    return ::close_range(first, ~0U, CLOSE_RANGE_CLOEXEC) == 0;
#else
    return false;
#endif
}

void die_with_parent_thread() {
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
}

std::vector<pid_t> family_of(pid_t ancestor) {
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

void note_own_name(const char* /*invoked_as*/) {}

std::filesystem::path own_executable() {
    std::error_code unknown;
    return std::filesystem::read_symlink("/proc/self/exe", unknown);
}

}  // namespace assay::runner::platform
