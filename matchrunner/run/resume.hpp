#pragma once

#include "journal/journal.hpp"
#include "kinds/experiment.hpp"
#include "report/console.hpp"
#include "run/play_options.hpp"

namespace assay::runner {

struct ResumeRequest {
    /// The stored set-up, with whatever is to change in it from now on.
    RunSetup setup;
    /// A target was lowered, so the games already played may lie beyond it.
    bool may_stop_sooner = false;
    std::optional<int> workers{};  ///< For this time only.
    bool mpi = false;
    Deadline deadline{};
};

/// A run in its folder, which no other runner can take while this lives.
class StoredRun {
public:
    /// Makes the folder where the run began the current one.
    explicit StoredRun(const std::filesystem::path& folder);

    [[nodiscard]] const RunSetup& setup() const { return setup_; }
    /// No game from this one on has been played.
    [[nodiscard]] std::int64_t first_untouched_game() const { return JournalReader(folder_).end_of_numbers(); }

    /// Checks that no engine or pool has changed, and plays the games that are missing. Returns the exit status.
    [[nodiscard]] int resume(ResumeRequest request, Console& console);

private:
    void check_targets(const RunSetup& changed) const;

    std::filesystem::path folder_;
    Journal journal_;
    RunSetup setup_;
};

}  // namespace assay::runner
