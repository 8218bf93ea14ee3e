#pragma once

#include <span>
#include <string>
#include <vector>

#include "lab/command/flags.hpp"

namespace assay::lab {

/// Every command of `assay-lab`.
[[nodiscard]] std::vector<Command> commands();

/// Runs the command that `words` (argv without the program) asks for. Returns the exit status: 0, or 2 on any error.
[[nodiscard]] int run_command_line(std::span<const Command> table, const std::vector<std::string>& words);

}  // namespace assay::lab
