#include "platform/child.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <system_error>

#include "platform/posix/cpu_time.hpp"
#include "platform/posix/extensions.hpp"
#include "platform/posix/pipe.hpp"

// Boost 1.81 needs type_traits.hpp before its Process headers, and they raise these warnings when optimised.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Warray-bounds"
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#endif
#include <boost/type_traits.hpp>

#include <boost/asio/io_context.hpp>
#include <boost/process/v2/process.hpp>
#include <boost/process/v2/stdio.hpp>
#pragma GCC diagnostic pop

namespace assay::runner {
namespace {

namespace bp = boost::process::v2;

[[noreturn]] void throw_errno(const char* what) {
    throw std::system_error(errno, std::generic_category(), what);
}

Descriptor above_standard_streams(Descriptor descriptor) {
    if (descriptor.get() > STDERR_FILENO) return descriptor;
    const int moved = ::fcntl(descriptor.get(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    if (moved < 0) throw_errno("cannot make a pipe");
    return Descriptor(moved);
}

void reap(pid_t id) {
    while (::waitpid(id, nullptr, 0) < 0 && errno == EINTR) continue;
}

/// Tells the guardian of a group to add ('+') or forget ('-'). Safe between fork and exec.
void tell_guardian(int guardian, char sign, pid_t group) {
    std::array<char, 24> line{sign, ' '};
    char* end = std::to_chars(line.data() + 2, line.data() + line.size() - 1, group).ptr;
    *end++ = '\n';
    while (::write(guardian, line.data(), end - line.data()) < 0 && errno == EINTR) continue;
}

void close_on_exec_from(int first) {
    if (platform::close_all_on_exec_from(first)) return;
    constexpr long most = 65536;
    const long limit = ::sysconf(_SC_OPEN_MAX);
    for (int descriptor = first; (limit < 0 || descriptor < limit) && descriptor < most; ++descriptor) {
        ::fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    }
}

/// What a child does between fork and exec. Boost skips hooks that it cannot call, so they are variadic.
struct ChildSetup {
    const char* folder;
    int guardian;  ///< -1 in the guardian itself.

    template <typename... Unused>
    bp::error_code on_exec_setup(Unused&&... /*unused*/) const {
        ::setpgid(0, 0);
        if (guardian >= 0) {
            // From here, and not from the parent, so that no moment is left in which a kill would miss the group.
            tell_guardian(guardian, '+', ::getpid());
            platform::die_with_parent_thread();
        }
        std::signal(SIGPIPE, SIG_DFL);
        std::signal(SIGXFSZ, SIG_DFL);
        sigset_t none;
        sigemptyset(&none);
        ::sigprocmask(SIG_SETMASK, &none, nullptr);
        close_on_exec_from(STDERR_FILENO + 1);
        if (*folder != '\0' && ::chdir(folder) != 0) return {errno, bp::system_category()};
        return {};
    }

    /// Boost would call exit, which writes the parent's buffered output a second time.
    template <typename... Unused>
    void on_exec_error(Unused&&... /*unused*/) const {
        ::_exit(127);
    }
};

bool is_shortage(int error) {
    return error == EMFILE || error == ENFILE || error == EAGAIN || error == ENOMEM;
}

std::string path_variable_for(const std::string& program) {
    const char* const inherited = std::getenv("PATH");
    const std::string path = inherited != nullptr ? inherited : "/usr/bin:/bin";
    const std::string folder = std::filesystem::path(program).parent_path();
    const bool is_needless = !folder.starts_with('/') || folder.find(':') != std::string::npos ||
                             (':' + path + ':').find(':' + folder + ':') != std::string::npos;
    return "PATH=" + path + (is_needless ? "" : ':' + folder);
}

pid_t launch(const Invocation& command, const StandardStreams& streams, int guardian) {
    if (std::error_code unread; !command.folder.empty() && !std::filesystem::is_directory(command.folder, unread)) {
        throw LaunchError(fmt::format("its working folder {} does not exist", command.folder));
    }
    // A context of its own: after a fork, Asio registers each descriptor of the context anew.
    boost::asio::io_context context;
    bp::default_process_launcher launcher;
    std::vector<std::string> settings{path_variable_for(command.program)};
    for (const auto& [name, value] : command.environment) {
        if (value) settings.push_back(name + '=' + *value);
    }
    std::vector<const char*> environment(settings.size());
    std::ranges::transform(settings, environment.begin(), [](const std::string& setting) { return setting.c_str(); });
    for (const char* const* variable = launcher.env; *variable != nullptr; ++variable) {
        const std::string name(*variable, std::strcspn(*variable, "="));
        if (name != "PATH" && !command.environment.contains(name)) environment.push_back(*variable);
    }
    environment.push_back(nullptr);
    launcher.env = environment.data();
    bp::error_code error;
    auto process =
        launcher(context.get_executor(), error, command.program, command.args,
                 bp::process_stdio{streams[0], streams[1], streams[2]}, ChildSetup{command.folder.c_str(), guardian});
    if (!error) {
        process.detach();
        return launcher.pid;
    }
    if (launcher.pid > 0) {
        if (guardian >= 0) tell_guardian(guardian, '-', launcher.pid);
        reap(launcher.pid);
    }
    if (is_shortage(error.value())) {
        throw std::system_error(error.value(), std::generic_category(), "cannot start " + command.program);
    }
    throw LaunchError(error.message());
}

/// A shell that keeps the list of live process groups, and kills them when its input ends. The input ends when the
/// runner does, even by SIGKILL; and having another name and group, the shell is not killed along with it.
class Guardian {
public:
    Guardian() {
        std::signal(SIGPIPE, SIG_IGN);  // A write to a dead child must not kill the runner.
        Pipe pipe;
        const Descriptor nowhere = above_standard_streams(Descriptor(::open("/dev/null", O_WRONLY | O_CLOEXEC)));
        id_ = launch({"/bin/sh", {"-c", script}, "/"}, {pipe.read_end.get(), nowhere.get(), nowhere.get()}, -1);
        input_ = std::move(pipe.write_end);
    }
    Guardian(const Guardian&) = delete;
    Guardian& operator=(const Guardian&) = delete;
    ~Guardian() {
        ::close(input_.release());
        reap(id_);
    }

    static int input() {
        static const Guardian guardian;
        return guardian.input_.get();
    }

private:
    static constexpr const char* script = R"(
        trap '' HUP INT TERM
        groups=' '
        while read -r sign group; do
            case $sign$groups in
                +*) groups="$groups$group " ;;
                -*" $group "*) groups="${groups%% $group *} ${groups#* $group }" ;;
            esac
        done
        for group in $groups; do kill -s KILL -- "-$group"; done)";

    pid_t id_ = -1;
    Descriptor input_;
};

std::string signal_name(int number) {
    constexpr std::array<std::pair<int, const char*>, 10> names{{{SIGABRT, "SIGABRT"},
                                                                 {SIGBUS, "SIGBUS"},
                                                                 {SIGFPE, "SIGFPE"},
                                                                 {SIGHUP, "SIGHUP"},
                                                                 {SIGILL, "SIGILL"},
                                                                 {SIGINT, "SIGINT"},
                                                                 {SIGKILL, "SIGKILL"},
                                                                 {SIGPIPE, "SIGPIPE"},
                                                                 {SIGSEGV, "SIGSEGV"},
                                                                 {SIGTERM, "SIGTERM"}}};
    for (const auto& [known, name] : names) {
        if (known == number) return fmt::format("{} ({})", number, name);
    }
    return std::to_string(number);
}

}  // namespace

Pipe::Pipe() {
    std::array<int, 2> ends{};
    if (!platform::make_pipe(ends.data())) throw_errno("cannot make a pipe");
    Descriptor first(ends[0]);
    Descriptor second(ends[1]);
    read_end = above_standard_streams(std::move(first));
    write_end = above_standard_streams(std::move(second));
}

Child::Child(const Invocation& command, const StandardStreams& streams)
    : id_(launch(command, streams, Guardian::input())) {}

Child::~Child() {
    // The child is reaped last: until then, no other process can be given its number.
    ::kill(-id_, SIGKILL);
    ::kill(id_, SIGKILL);
    tell_guardian(Guardian::input(), '-', id_);
    reap(id_);
}

std::chrono::nanoseconds Child::cpu_time() const {
    std::chrono::nanoseconds total{};
    for (const pid_t member : platform::family_of(id_)) total += platform::cpu_time_of(member);
    return total;
}

std::string Child::fate() const {
    siginfo_t info{};
    if (::waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOHANG | WNOWAIT) != 0) return "ended";
    if (info.si_pid == 0) return {};
    if (info.si_code == CLD_EXITED) return fmt::format("exited with status {}", info.si_status);
    return "was killed by signal " + signal_name(info.si_status);
}

}  // namespace assay::runner
