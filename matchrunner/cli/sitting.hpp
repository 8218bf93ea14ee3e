#pragma once

#include <filesystem>

#include "cli/schedule.hpp"
#include "journal/journal.hpp"
#include "report/fold.hpp"
#include "report/reporter.hpp"
#include "workers/workers.hpp"

namespace assay::runner {

/// 0 PASS, 1 FAIL, 3 INCONCLUSIVE, 4 INVALID.
[[nodiscard]] int verdict_status(const Standings& standings);

/// One process's turn at a run, new or resumed: jobs → workers → records → journal → standings → reports.
class Sitting {
public:
    /// Opens the PGN and the log. `config` is what the journal's first line says.
    Sitting(RunConfig config, std::filesystem::path folder, Journal& journal, Console& console);

    /// Takes in the games already played, plays the rest, and reports. Returns the exit status.
    [[nodiscard]] int run(OpeningSampler& pools, std::unique_ptr<Workers> workers);

private:
    void recall_games();
    /// With what this sitting has found out.
    void amend_journal();
    void play_games(OpeningSampler& pools, Workers& workers);
    void take(GameRecord record);
    [[nodiscard]] int conclude(std::optional<std::string> error);
    void explain(std::optional<Standings::Stop> stop);

    RunConfig config_;
    std::filesystem::path folder_;
    Journal& journal_;
    Console& console_;
    Fold fold_;
    Reporter reporter_;
};

}  // namespace assay::runner
