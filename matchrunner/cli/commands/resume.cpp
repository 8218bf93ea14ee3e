#include <fmt/format.h>

#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "cli/read_config.hpp"
#include "cli/sitting.hpp"
#include "cli/start_run.hpp"
#include "journal/stamps.hpp"
#include "support/small_file.hpp"

namespace assay::runner {
namespace {

constexpr std::string_view changed_file = "has changed since the run began, so the rest would not be the same test";

void check_pools(const OpeningConfig& openings, const OpeningSampler& pools) {
    const std::vector<std::string> hashes = pools.pool_hashes();
    for (std::size_t pool = 0; pool < hashes.size(); ++pool) {
        if (hashes[pool] != openings.pools[pool].hash) {
            throw std::runtime_error(fmt::format("{} {}", openings.pools[pool].path, changed_file));
        }
    }
}

/// A target may be lowered too, but not below what the PGN already holds.
void check_targets(const RunConfig& changed, const std::filesystem::path& folder) {
    JournalReader reader(folder);
    const RunConfig& old = reader.config();
    const auto is_lower = [](std::int64_t now, std::int64_t before) {
        return now > 0 && (now < before || before == 0);
    };
    if (!is_lower(changed.games, old.games) && !is_lower(changed.selfplay.positions, old.selfplay.positions) &&
        changed.scoring.max_faults >= old.scoring.max_faults) {
        return;
    }
    Fold before(old);
    Fold after(changed);
    while (const std::optional<GameRecord> record = reader.next()) {
        before.add(*record);
        after.add(*record);
    }
    if (after.standings().games() < before.standings().games()) {
        throw std::runtime_error(
            fmt::format("the run has already played {}, and these flags would have stopped it sooner",
                        counted(before.standings().games(), "game")));
    }
}

/// Returns whether anything was given that the journal must remember.
bool read_changes(const Arguments& arguments, RunConfig& config) {
    const bool is_selfplay = config.kind == RunKind::selfplay;
    if (arguments.has("positions") && !is_selfplay)
        throw arguments.refusal("positions", "only self-play counts positions");
    const bool has_target = arguments.has("games") || arguments.has("positions");
    if (is_selfplay && has_target) config.games = config.selfplay.positions = 0;
    if (arguments.has("games")) config.games = read_games(arguments, config.paired);
    if (arguments.has("positions")) config.selfplay.positions = arguments.integer("positions", 1, most_games);
    if (arguments.has("max-faults")) config.scoring.max_faults = arguments.integer("max-faults", 0, most_games);
    return has_target || arguments.has("max-faults");
}

int run_resume(const Arguments& arguments) {
    std::filesystem::path folder = arguments.operands()[0];
    const std::filesystem::path whole_path = absolute_path(folder);
    if (enter_working_folder(JournalReader(folder).config())) folder = whole_path;
    Journal journal = Journal::reopen(folder);
    RunConfig stored = JournalReader(folder).config();
    const bool has_changed = read_changes(arguments, stored);
    check_targets(stored, folder);
    RunConfig config = stored;
    if (arguments.has("workers")) config.workers = arguments.small_integer("workers", 1, most_workers);
    check_engine_files(config, changed_file);

    Console console(arguments.has("json"));
    console.note(fmt::format("OPENING_SEED={}", config.openings.seed));
    OpeningSampler pools = open_pools(config.openings, config.rules.chess960, console);
    check_pools(config.openings, pools);
    std::unique_ptr<Workers> workers = hire_workers(config, arguments, console);
    if (has_changed) journal.amend(stored);
    return Sitting(std::move(config), folder, journal, console).run(pools, std::move(workers));
}

}  // namespace

Command resume_command() {
    const FlagGroup changes{"What may change",
                            {{"games", "N", "A new number of games, to extend the run"},
                             {"positions", "N", "For self-play, a new number of positions"},
                             {"max-faults", "N", "A new allowance of aborted games"},
                             {"workers", "N", "Games at once, this time"}}};
    return {"resume",
            "DIR",
            1,
            1,
            "Play the games that a run still lacks",
            {changes, run_flags().only({"mpi"}), output_flags().only({"json"})},
            run_resume};
}

}  // namespace assay::runner
