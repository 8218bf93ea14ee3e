#pragma once

#include <string>
#include <vector>

namespace assay::runner::fastchess {

/// Whether the command line is one of fastchess or cutechess-cli, whose flags have a single dash.
[[nodiscard]] bool is_spoken_in(const std::vector<std::string>& words);

/// Plays the run that it asks for. Returns the exit status.
[[nodiscard]] int run(const std::vector<std::string>& words);

}  // namespace assay::runner::fastchess
