#pragma once

#include <optional>

#include "model/run_config.hpp"
#include "openings/sampler.hpp"
#include "report/console.hpp"

namespace assay::runner {

/// Makes a run's jobs. Each follows from the settings and its number, and perhaps from the results of games well
/// before it; never from the order in which games finish.
class Schedule {
public:
    Schedule() = default;
    Schedule(const Schedule&) = delete;
    Schedule& operator=(const Schedule&) = delete;
    virtual ~Schedule() = default;

    /// Whether the results that this game's job depends on are in.
    [[nodiscard]] virtual bool is_ready_for(std::int64_t /*number*/) const { return true; }
    /// Whether making that job is heavy work, which must wait until no game is under way.
    [[nodiscard]] virtual bool needs_idle_workers(std::int64_t /*number*/) const { return false; }
    /// Numbers must rise from call to call. Nothing once the run has no more games.
    [[nodiscard]] virtual std::optional<GameJob> job(std::int64_t number) = 0;
    /// The games that the pools allow, if they have run out.
    [[nodiscard]] virtual std::optional<std::int64_t> possible_games() const = 0;
};

/// Who plays a unit of games, and on which opening.
struct Meeting {
    Matchup matchup;
    std::int64_t round = 0;
};

/// Every matchup plays an opening of the pools before any plays the next, so a run that is cut short is still fair.
class PoolSchedule : public Schedule {
public:
    /// `may_reuse_openings`: whether an opening that is played again can give another game.
    PoolSchedule(const RunConfig& config, std::vector<Matchup> matchups, bool may_reuse_openings, OpeningSampler& pools,
                 Console& console);
    /// Only games against the clock reuse openings, or those under fastchess's convention.
    PoolSchedule(const RunConfig& config, std::vector<Matchup> matchups, OpeningSampler& pools, Console& console);

    [[nodiscard]] std::optional<GameJob> job(std::int64_t number) override;
    [[nodiscard]] std::optional<std::int64_t> possible_games() const override { return possible_games_; }

private:
    [[nodiscard]] virtual Meeting meeting_of(std::int64_t unit) const;
    [[nodiscard]] std::optional<GameStart> start_of(std::int64_t number);
    [[nodiscard]] std::int64_t openings_a_round() const {
        return config_.pairing.opening_a_matchup ? std::ssize(matchups_) : 1;
    }
    void warn_of_few_openings(std::uint64_t openings);

    const RunConfig& config_;
    std::vector<Matchup> matchups_;
    std::int64_t rounds_;
    bool may_reuse_openings_;
    OpeningSampler& pools_;
    Console& console_;
    bool ran_out_ = false;
    std::optional<std::int64_t> possible_games_;
};

[[nodiscard]] Seat seat_of(const RunConfig& config, int engine);

}  // namespace assay::runner
