#pragma once

#include <string>
#include <vector>

#include "support/command.hpp"

namespace assay::runner {

/// Every command, the match first.
[[nodiscard]] const std::vector<Command>& command_table();

/// The whole program. `words` leaves out the program's own name.
[[nodiscard]] int run_command_line(const std::vector<std::string>& words);

}  // namespace assay::runner
