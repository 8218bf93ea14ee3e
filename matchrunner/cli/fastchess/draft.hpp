#pragma once

#include <filesystem>
#include <span>

#include "cli/fastchess/clause.hpp"
#include "model/run_config.hpp"

namespace assay::runner::fastchess {

/// What the flags have said so far. It begins as fastchess's defaults.
struct Draft {
    Draft();

    RunConfig config;  ///< Without its engines, and what follows from the members below.
    std::vector<std::vector<Setting>> engines;
    std::vector<Setting> each;
    std::int64_t rounds = 2;
    std::int64_t games = 2;            ///< A round.
    std::int64_t games_overruled = 0;  ///< More than two, which a later -repeat put back to two.
    bool reports_pairs = true;
    bool is_gauntlet = false;
    int seeds = 1;
    bool forces_concurrency = false;
    std::vector<std::filesystem::path> emptied;
    std::filesystem::path folder;
    bool mpi = false;
};

struct DialectFlag {
    std::string_view name;
    std::string_view takes;  ///< For -help.
    void (*read)(const Clause&, Draft&);
};

/// Engines, the schedule, openings and rules.
[[nodiscard]] std::span<const DialectFlag> play_flags();
[[nodiscard]] std::span<const DialectFlag> report_flags();

}  // namespace assay::runner::fastchess
