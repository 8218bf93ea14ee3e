#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "platform/child.hpp"

/// Windows hands a program one line, which the program itself cuts into arguments.
namespace assay::runner::platform {

[[nodiscard]] bool is_batch_file(const std::filesystem::path& path);

/// In quotes, such that the C library reads it back as one argument.
[[nodiscard]] std::string quoted_argument(std::string_view text);

/// The command itself, unless it is a batch file, which takes the shell. Throws LaunchError if that would run or expand
/// a part of an argument.
[[nodiscard]] Invocation with_interpreter(const Invocation& command);

[[nodiscard]] std::string command_line_of(const Invocation& command);

}  // namespace assay::runner::platform
