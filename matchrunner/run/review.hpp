#pragma once

#include "kinds/experiment.hpp"
#include "report/console.hpp"

namespace assay::runner {

struct ReviewRequest {
    std::filesystem::path folder;
    /// The stored set-up, perhaps with another way to show the results.
    RunSetup setup;
    bool rewrites_files = true;
    bool gate = false;
};

/// Prints a run's summary from its journal, even while the run is playing. Returns the exit status.
[[nodiscard]] int review_run(ReviewRequest request, Console& console);

}  // namespace assay::runner
