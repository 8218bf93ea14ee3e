#pragma once

#include <optional>

#include "openings/key_set.hpp"
#include "openings/sampler.hpp"
#include "report/console.hpp"
#include "report/standings.hpp"

namespace assay::runner {

/// Reads the pools. Its warnings go to the console, which must outlive it.
[[nodiscard]] OpeningSampler open_pools(const OpeningConfig& openings, bool chess960, Console& console);

/// Makes a run's jobs. Each follows from the configuration and its number alone, or under SPSA from those and the
/// results of games well before it.
class Schedule {
public:
    Schedule(const Standings& standings, OpeningSampler& pools, Console& console);

    /// Numbers must rise from call to call. Nothing once the run has no more games.
    [[nodiscard]] std::optional<GameJob> job(std::int64_t number);
    /// The games that the pools allow, if they have run out.
    [[nodiscard]] std::optional<std::int64_t> possible_games() const { return possible_games_; }

private:
    [[nodiscard]] std::optional<GameStart> pool_start(std::int64_t round);
    [[nodiscard]] std::optional<GameStart> selfplay_start(std::int64_t number);
    [[nodiscard]] std::optional<GameStart> next_random_start();
    void warn_of_few_openings(std::uint64_t openings);

    const Standings& standings_;
    const RunConfig& config_;
    OpeningSampler& pools_;
    Console& console_;
    std::vector<Matchup> matchups_;
    /// Whether an opening that is played again gives another game.
    bool may_reuse_openings_;
    bool ran_out_ = false;
    std::optional<std::int64_t> possible_games_;

    std::uint64_t attempts_ = 0;
    std::int64_t starts_made_ = 0;
    KeySet starts_seen_;
};

}  // namespace assay::runner
