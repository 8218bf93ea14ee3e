#include "platform/interrupt.hpp"

#include <windows.h>

#include <atomic>
#include <cstdlib>

namespace assay::runner {
namespace {

std::atomic<bool> defers_events = false;
std::atomic<bool> has_had_event = false;

/// Runs in a thread of its own.
BOOL WINAPI on_console_event(DWORD event) {
    if (!defers_events) std::_Exit(exit_interrupted);
    has_had_event = true;
    // When the console closes, the process ends as soon as this returns; until then, it has a few seconds.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) ::Sleep(INFINITE);
    return TRUE;
}

}  // namespace

void handle_signals() {
    ::SetConsoleCtrlHandler(on_console_event, TRUE);
}

void defer_interrupts() {
    defers_events = true;
}

bool was_interrupted() {
    return has_had_event;
}

unsigned count_continuations() {
    return 0;  // Windows tells a process nothing of a suspension.
}

}  // namespace assay::runner
