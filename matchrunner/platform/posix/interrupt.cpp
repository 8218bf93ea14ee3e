#include "platform/interrupt.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <mutex>

namespace assay::runner {
namespace {

std::atomic<bool> is_deferred = false;
std::atomic<bool> is_interrupted = false;
std::atomic<unsigned> continuation_count = 0;

void on_interrupt(int /*signal*/) {
    if (!is_deferred) ::_exit(exit_interrupted);
    is_interrupted = true;
}

/// Unlike ignoring a signal, this is not passed on to the engines.
void do_nothing(int /*signal*/) {}

void catch_signal(int signal, void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    ::sigaction(signal, &action, nullptr);
}

}  // namespace

void handle_signals() {
    catch_signal(SIGINT, on_interrupt);
    catch_signal(SIGTERM, on_interrupt);
    const bool under_nohup = std::signal(SIGHUP, SIG_IGN) == SIG_IGN;
    if (!under_nohup) catch_signal(SIGHUP, on_interrupt);
    catch_signal(SIGPIPE, do_nothing);
    catch_signal(SIGXFSZ, do_nothing);
}

void defer_interrupts() {
    is_deferred = true;
}

bool was_interrupted() {
    return is_interrupted;
}

unsigned count_continuations() {
    static std::once_flag is_counting;
    std::call_once(is_counting, [] { catch_signal(SIGCONT, [](int /*signal*/) { ++continuation_count; }); });
    return continuation_count;
}

}  // namespace assay::runner
