#include "platform/child.hpp"

// Boost 1.81 needs type_traits.hpp before its Process headers, and Asio must come before windows.h.
#include <boost/type_traits.hpp>

#include <boost/asio/io_context.hpp>
#include <boost/nowide/convert.hpp>
#include <boost/process/v2/process.hpp>
#include <boost/process/v2/stdio.hpp>

#include <fmt/format.h>

#include <filesystem>
#include <mutex>
#include <span>

#include "platform/windows/command_line.hpp"
#include "platform/windows/environment.hpp"
#include "platform/windows/win32.hpp"

namespace assay::runner {
namespace {

namespace bp = boost::process::v2;
using platform::throw_last_error;

/// Its processes are killed when it is closed. One that crashes ends at once, and shows no dialogue.
Descriptor make_job() {
    Descriptor job(::CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (!job || !::SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits))
        throw_last_error("cannot make a job object");
    return job;
}

/// The runner joins a job that only its own end closes. Its children are born in that, so no moment is left in which a
/// kill would miss one that has not reached its own job yet.
void prepare_for_children() {
    ::AssignProcessToJobObject(make_job().release(), ::GetCurrentProcess());
    // Children inherit this, so a missing DLL is an exit status, and not a dialogue that waits for a click.
    ::SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
}

Descriptor duplicate(HANDLE handle, bool is_inheritable) {
    HANDLE copy = nullptr;
    const HANDLE self = ::GetCurrentProcess();
    if (!::DuplicateHandle(self, handle, self, &copy, 0, is_inheritable, DUPLICATE_SAME_ACCESS))
        throw_last_error("cannot duplicate a handle");
    return Descriptor(copy);
}

/// The only handles that a child inherits. It would otherwise hold open the pipes of children that other threads are
/// starting, and every file of the C library.
class InheritedStreams {
public:
    explicit InheritedStreams(const StandardStreams& streams) {
        for (std::size_t stream = 0; stream < streams.size(); ++stream) {
            copies_[stream] = duplicate(streams[stream], true);
            handles_[stream] = copies_[stream].get();
        }
        SIZE_T size = 0;
        ::InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
        list_.resize(size);
        if (!::InitializeProcThreadAttributeList(list(), 1, 0, &size) ||
            !::UpdateProcThreadAttribute(list(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, handles_.data(), sizeof handles_,
                                         nullptr, nullptr)) {
            throw_last_error("cannot list a child's handles");
        }
    }
    InheritedStreams(const InheritedStreams&) = delete;
    InheritedStreams& operator=(const InheritedStreams&) = delete;
    ~InheritedStreams() { ::DeleteProcThreadAttributeList(list()); }

    [[nodiscard]] bp::process_stdio stdio() const { return {handles_[0], handles_[1], handles_[2]}; }
    [[nodiscard]] LPPROC_THREAD_ATTRIBUTE_LIST list() {
        return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(list_.data());
    }

private:
    std::array<Descriptor, 3> copies_;
    StandardStreams handles_{};
    std::vector<std::byte> list_;
};

/// A child that has not run yet. Boost closes its own handles to it.
struct SuspendedChild {
    Descriptor process;
    Descriptor thread;

    bp::error_code on_success(bp::windows::default_launcher& launcher, const bp::filesystem::path& /*program*/,
                              const std::wstring& /*line*/) {
        process = duplicate(launcher.process_information.hProcess, false);
        thread = duplicate(launcher.process_information.hThread, false);
        return {};
    }
};

bool is_shortage(int error) {
    return error == ERROR_NOT_ENOUGH_MEMORY || error == ERROR_OUTOFMEMORY || error == ERROR_COMMITMENT_LIMIT ||
           error == ERROR_NO_SYSTEM_RESOURCES;
}

SuspendedChild launch(const Invocation& command, const StandardStreams& streams) {
    using boost::nowide::widen;
    if (std::error_code unread; !command.folder.empty() && !std::filesystem::is_directory(command.folder, unread)) {
        throw LaunchError(fmt::format("its working folder {} does not exist", command.folder));
    }
    std::wstring environment = platform::environment_block(command);
    InheritedStreams inherited(streams);
    bp::windows::default_launcher launcher;
    // In a group of its own, it ignores Ctrl-C, so the runner decides when it ends.
    launcher.creation_flags |= CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | CREATE_UNICODE_ENVIRONMENT;
    launcher.environment = environment.data();
    launcher.current_directory = widen(command.folder);
    launcher.startup_info.lpAttributeList = inherited.list();

    // Boost 1.81 misquotes backslashes, so it is given the whole line.
    const Invocation direct = platform::with_interpreter(command);
    const std::wstring line = widen(platform::command_line_of(direct));
    boost::asio::io_context context;
    bp::error_code error;
    SuspendedChild child;
    auto process =
        launcher(context.get_executor(), error, widen(direct.program), line.c_str(), inherited.stdio(), child);
    if (is_shortage(error.value())) throw std::system_error(error, "cannot start " + command.program);
    if (error) throw LaunchError(error.message());
    process.detach();
    return child;
}

std::string exception_name(DWORD code) {
    constexpr std::array<std::pair<DWORD, const char*>, 7> names{{{0xC0000005, "access violation"},
                                                                  {0xC000001D, "illegal instruction"},
                                                                  {0xC0000094, "division by zero"},
                                                                  {0xC00000FD, "stack overflow"},
                                                                  {0xC0000135, "a DLL is missing"},
                                                                  {0xC0000139, "a DLL lacks a function"},
                                                                  {0xC0000409, "abort, or a buffer overrun"}}};
    const auto known = std::ranges::find(names, code, &std::pair<DWORD, const char*>::first);
    return fmt::format("0x{:X}", code) + (known == names.end() ? "" : fmt::format(" ({})", known->second));
}

std::chrono::nanoseconds cpu_time_of(DWORD id) {
    const Descriptor process(::OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, id));
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    if (!process || !::GetProcessTimes(process.get(), &unused, &unused, &kernel, &user)) return {};
    const auto ticks = [](FILETIME time) { return std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime; };
    return std::chrono::nanoseconds(100 * (ticks(kernel) + ticks(user)));
}

}  // namespace

Child::Child(const Invocation& command, const StandardStreams& streams) : job_(make_job()) {
    static std::once_flag is_prepared;
    std::call_once(is_prepared, prepare_for_children);
    SuspendedChild child = launch(command, streams);
    process_ = std::move(child.process);
    id_ = static_cast<int>(::GetProcessId(process_.get()));
    try {
        if (!::AssignProcessToJobObject(job_.get(), process_.get())) throw_last_error("cannot put a child in a job");
        if (const DWORD_PTR cpus = platform::pinned_cpus();
            cpus != 0 && !::SetProcessAffinityMask(process_.get(), cpus))
            throw_last_error("--affinity: cannot pin an engine to its CPU");
    } catch (const std::system_error&) {
        ::TerminateProcess(process_.get(), 1);
        throw;
    }
    ::ResumeThread(child.thread.get());
}

Child::~Child() {
    ::TerminateJobObject(job_.get(), 1);
    // Until it has gone, it holds its files and its folder.
    ::WaitForSingleObject(process_.get(), INFINITE);
}

std::chrono::nanoseconds Child::cpu_time() const {
    constexpr std::size_t most_members = 256;
    std::vector<JOBOBJECT_BASIC_PROCESS_ID_LIST> space(most_members);
    const auto size = static_cast<DWORD>(space.size() * sizeof space[0]);
    ::QueryInformationJobObject(job_.get(), JobObjectBasicProcessIdList, space.data(), size, nullptr);
    std::chrono::nanoseconds total{};
    for (const ULONG_PTR member : std::span(&space[0].ProcessIdList[0], space[0].NumberOfProcessIdsInList))
        total += cpu_time_of(static_cast<DWORD>(member));
    return total;
}

std::string Child::fate() const {
    if (::WaitForSingleObject(process_.get(), 0) == WAIT_TIMEOUT) return {};
    DWORD status = 0;
    if (!::GetExitCodeProcess(process_.get(), &status)) return "ended";
    if (status >> 28 == 0xC) return "was killed by exception " + exception_name(status);
    return fmt::format("exited with status {}", static_cast<int>(status));
}

}  // namespace assay::runner
