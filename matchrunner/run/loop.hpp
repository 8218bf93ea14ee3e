#pragma once

#include <filesystem>

#include "run/fold.hpp"
#include "run/play_options.hpp"
#include "run/reporter.hpp"
#include "run/stderr_files.hpp"
#include "workers/workers.hpp"

namespace assay::runner {

/// Plays a run, new or resumed: jobs → workers → records → journal → standings → reports.
class RunLoop {
public:
    /// Opens the PGN and the log. `setup` is what the journal's first line says.
    RunLoop(RunSetup setup, std::filesystem::path folder, Journal& journal, Console& console);

    /// Takes in the games already played, plays the rest, and reports. After a pass it goes on to the next run of the
    /// chain. Returns the exit status.
    [[nodiscard]] int run(OpeningSampler& pools, std::unique_ptr<Workers> workers, const PlayOptions& options = {});

private:
    void recall_games();
    void play_games(Schedule& schedule, Workers& workers, const Deadline& deadline);
    void take(GameRecord record);
    /// Rewrites the journal's first line, if the run has found out something new.
    void store_progress();
    [[nodiscard]] int conclude(std::optional<std::string> error);
    void say_how_to_resume(std::string_view what_happened);
    void explain(const Stop& stop);

    std::filesystem::path folder_;
    Journal& journal_;
    Console& console_;
    Fold fold_;
    Standings& standings_;
    RunProgress stored_progress_;
    Reporter reporter_;
    StderrFiles stderr_files_{folder_, console_};
    bool is_out_of_time_ = false;
    bool has_passed_ = false;
};

}  // namespace assay::runner
