#include "platform/terminal.hpp"

#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace assay::runner::platform {

bool stderr_is_terminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

bool stdout_is_terminal() {
    return ::isatty(STDOUT_FILENO) != 0;
}

bool stdout_is_pipe() {
    struct stat status{};
    return ::fstat(STDOUT_FILENO, &status) == 0 && S_ISFIFO(status.st_mode);
}

TerminalSize terminal_size() {
    winsize size{};
    if (::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0) return {};
    return {size.ws_row, size.ws_col};
}

}  // namespace assay::runner::platform
