#pragma once

#include "support/command.hpp"

/// One file each. `command_table` lists them.
namespace assay::runner {

[[nodiscard]] Command match_command();
[[nodiscard]] Command init_command();
[[nodiscard]] Command runs_command();
[[nodiscard]] Command resume_command();
[[nodiscard]] Command report_command();
[[nodiscard]] Command openings_command();
[[nodiscard]] Command screen_command();
[[nodiscard]] Command selfplay_command();
[[nodiscard]] Command odds_command();
[[nodiscard]] Command tournament_command();
[[nodiscard]] Command spsa_command();
[[nodiscard]] Command revisions_command();
[[nodiscard]] Command suite_command();
[[nodiscard]] Command check_command();

}  // namespace assay::runner
