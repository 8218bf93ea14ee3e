#pragma once

#include <filesystem>

#include "kinds/standings.hpp"
#include "run/play_options.hpp"

namespace assay::runner {

/// After a run in `folder` has passed: starts the next of its chain, or resumes that if it was ever started, and so on.
/// Returns the exit status of the last.
[[nodiscard]] int play_next_run(const Standings& passed, const std::filesystem::path& folder,
                                const PlayOptions& options, Console& console);

}  // namespace assay::runner
