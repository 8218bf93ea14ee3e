#pragma once

#include <string>
#include <string_view>

#include "platform/child.hpp"

/// The system's shell: /bin/sh, or cmd.exe.
namespace assay::runner {

/// For a command line of the user's.
[[nodiscard]] Invocation shell_command(const std::string& line);

/// As one word, quoted only if it has to be.
[[nodiscard]] std::string shell_quoted(std::string_view text);

/// What the shell expands to its working folder.
inline constexpr std::string_view shell_folder = platform::is_windows ? "%CD%" : "$PWD";

}  // namespace assay::runner
