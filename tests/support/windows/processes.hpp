#pragma once

#include <process.h>
#include <windows.h>

#include <cstdint>
#include <cstdlib>

namespace assay::testing {

inline bool is_alive(int id) {
    const HANDLE process = ::OpenProcess(SYNCHRONIZE, FALSE, id);
    if (process == nullptr) return false;
    const bool is_running = ::WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
    ::CloseHandle(process);
    return is_running;
}

inline void kill_process(int id) {
    const HANDLE process = ::OpenProcess(PROCESS_TERMINATE, FALSE, id);
    ::TerminateProcess(process, 1);
    ::CloseHandle(process);
}

inline void crash() {
    ::RaiseException(EXCEPTION_ACCESS_VIOLATION, EXCEPTION_NONCONTINUABLE, 0, nullptr);
}

inline constexpr const char* fate_of_a_crash = "was killed by exception 0xC0000005 (access violation)";

inline void take_the_foreground() {
    ::FreeConsole();
    ::AllocConsole();
    ::SetConsoleCtrlHandler(nullptr, FALSE);
}

inline void press_ctrl_c() {
    ::GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
}

inline void set_variable(const char* name, const char* value) {
    ::_putenv_s(name, value);
}

inline bool has_input() {
    DWORD waiting = 0;
    return !::PeekNamedPipe(::GetStdHandle(STD_INPUT_HANDLE), nullptr, 0, nullptr, &waiting, nullptr) || waiting > 0;
}

inline int start_unwatched(const char* program, const char* argument) {
    const std::intptr_t process = ::_spawnl(_P_NOWAIT, program, "child", argument, nullptr);
    return static_cast<int>(::GetProcessId(reinterpret_cast<HANDLE>(process)));
}

}  // namespace assay::testing
