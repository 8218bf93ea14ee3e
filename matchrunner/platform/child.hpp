#pragma once

#include <array>
#include <chrono>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "platform/descriptor.hpp"

namespace assay::runner {

/// Variables to set in a child, or to unset where there is no value.
using Environment = std::map<std::string, std::optional<std::string>>;

struct Invocation {
    /// A path. Its folder is added to the end of the child's PATH, so that a wrapper finds the program beside it.
    std::string program;
    std::vector<std::string> args;
    std::string folder;  ///< Empty for the runner's own.
    Environment environment{};
    /// Windows passes one line, and cmd.exe has its own rules for that. With this, `args` are not quoted for it.
    bool has_raw_args = false;
};

/// The program or its folder cannot be used. A lack of the runner's own resources is a std::system_error instead.
class LaunchError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The descriptors that become a child's input, output and error.
using StandardStreams = std::array<platform::NativeHandle, 3>;

/// A child process, in a process group or a job object of its own. All of that is killed when this object goes, and
/// when the runner does, however it ends.
class Child {
public:
    Child(const Invocation& command, const StandardStreams& streams);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    [[nodiscard]] int id() const { return id_; }
    /// "exited with status 9", "was killed by signal 9 (SIGKILL)" or "was killed by exception 0xC0000005 (access
    /// violation)"; empty while it runs.
    [[nodiscard]] std::string fate() const;
    /// Used so far, with that of its living descendants where the system lists them.
    [[nodiscard]] std::chrono::nanoseconds cpu_time() const;

private:
    int id_ = 0;
#ifdef _WIN32
    Descriptor job_;
    Descriptor process_;
#endif
};

}  // namespace assay::runner
