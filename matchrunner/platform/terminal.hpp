#pragma once

#include <cstddef>

namespace assay::runner::platform {

struct TerminalSize {
    std::size_t rows = 24;
    std::size_t columns = 80;
};

[[nodiscard]] bool stderr_is_terminal();
[[nodiscard]] bool stdout_is_terminal();
[[nodiscard]] bool stdout_is_pipe();

/// Of the terminal on standard error; the usual size if it does not say.
[[nodiscard]] TerminalSize terminal_size();

}  // namespace assay::runner::platform
