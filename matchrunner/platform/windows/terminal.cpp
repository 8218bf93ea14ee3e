#include "platform/terminal.hpp"

#include <windows.h>

namespace assay::runner::platform {

/// Only a console that can be made to take escape sequences counts.
bool stderr_is_terminal() {
    const HANDLE console = ::GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    return ::GetConsoleMode(console, &mode) &&
           ::SetConsoleMode(console, mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool stdout_is_terminal() {
    DWORD mode = 0;
    return ::GetConsoleMode(::GetStdHandle(STD_OUTPUT_HANDLE), &mode) != 0;
}

bool stdout_is_pipe() {
    return ::GetFileType(::GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_PIPE;
}

TerminalSize terminal_size() {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (!::GetConsoleScreenBufferInfo(::GetStdHandle(STD_ERROR_HANDLE), &screen)) return {};
    const SMALL_RECT& window = screen.srWindow;
    return {static_cast<std::size_t>(window.Bottom - window.Top + 1),
            static_cast<std::size_t>(window.Right - window.Left + 1)};
}

}  // namespace assay::runner::platform
