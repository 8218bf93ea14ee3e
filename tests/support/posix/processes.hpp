#pragma once

#include <poll.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <string>

namespace assay::testing {

/// A zombie counts as dead, where /proc shows it: when it goes is up to whoever adopted it.
inline bool is_alive(int id) {
    std::string status;
    std::getline(std::ifstream("/proc/" + std::to_string(id) + "/stat"), status);
    const std::size_t name_end = status.rfind(')');
    return name_end == std::string::npos ? ::kill(id, 0) == 0 : status.at(name_end + 2) != 'Z';
}

inline void kill_process(int id) {
    ::kill(id, SIGKILL);
}

inline void crash() {
    std::raise(SIGKILL);
}

inline constexpr const char* fate_of_a_crash = "was killed by signal 9 (SIGKILL)";

/// After this, `press_ctrl_c` reaches this process, and none above it.
inline void take_the_foreground() {
    ::setpgid(0, 0);
}

inline void press_ctrl_c() {
    ::kill(0, SIGINT);
}

/// An empty value unsets it.
inline void set_variable(const char* name, const char* value) {
    *value != '\0' ? ::setenv(name, value, 1) : ::unsetenv(name);
}

inline bool has_input() {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    return ::poll(&input, 1, 0) != 0;
}

/// Starts a program with one argument, which shares this process's streams and is not watched. Returns its id.
inline int start_unwatched(const char* program, const char* argument) {
    const pid_t id = ::fork();
    if (id != 0) return id;
    ::execl(program, program, argument, nullptr);
    ::_exit(127);
}

}  // namespace assay::testing
