#include "kinds/schedule.hpp"

#include <fmt/format.h>

namespace assay::runner {
namespace {

/// Drawing this many takes a moment, and lets a small pool be warned of before game 1.
constexpr std::int64_t openings_drawn_ahead = 1000;

}  // namespace

Seat seat_of(const RunConfig& config, int engine) {
    const Entrant& entrant = config.engines[engine];
    return {engine, entrant.spec, entrant.limits, {}, entrant.files};
}

PoolSchedule::PoolSchedule(const RunConfig& config, std::vector<Matchup> matchups, bool may_reuse_openings,
                           OpeningSampler& pools, Console& console)
    : config_(config),
      matchups_(std::move(matchups)),
      rounds_((config.games > 0 ? config.games : most_games) / config.games_an_opening()),
      may_reuse_openings_(may_reuse_openings),
      pools_(pools),
      console_(console) {
    const auto wanted = static_cast<std::uint64_t>(std::min(rounds_, openings_drawn_ahead));
    if (const std::uint64_t openings = pools_.available(wanted); openings < wanted) warn_of_few_openings(openings);
    pools_.report_skipped();
}

PoolSchedule::PoolSchedule(const RunConfig& config, std::vector<Matchup> matchups, OpeningSampler& pools,
                           Console& console)
    : PoolSchedule(config, std::move(matchups),
                   depends_on_time(config.engines[0].limits) || config.rules.convention == Convention::fastchess, pools,
                   console) {}

Meeting PoolSchedule::meeting_of(std::int64_t unit) const {
    return {matchups_[unit % std::ssize(matchups_)], unit / std::ssize(matchups_)};
}

std::optional<GameJob> PoolSchedule::job(std::int64_t number) {
    const std::int64_t unit = number / config_.games_an_opening();
    const auto [matchup, round] = meeting_of(unit);
    if (round >= rounds_) return std::nullopt;
    std::optional<GameStart> start = start_of(config_.pairing.opening_a_matchup ? unit % rounds_ : round);
    if (!start) return std::nullopt;

    GameJob job{number,
                {seat_of(config_, matchup.challenger), seat_of(config_, matchup.defender)},
                std::move(*start),
                config_.rules};
    const PairingConfig& pairing = config_.pairing;
    const std::int64_t turn = config_.games_an_opening() == 2 || pairing.opening_a_matchup ? number : round;
    const bool is_second = !pairing.keeps_colours && turn % 2 == 1;
    if (is_second != pairing.reverses_colours) std::swap(job.seats[0], job.seats[1]);
    return job;
}

std::optional<GameStart> PoolSchedule::start_of(std::int64_t number) {
    std::optional<Opening> opening = pools_.at(number);
    if (!opening && !ran_out_) warn_of_few_openings(pools_.available(number));
    if (!opening && may_reuse_openings_) opening = pools_.cyclic(number);
    if (!opening) return std::nullopt;
    return GameStart{std::move(opening->fen), std::move(opening->moves)};
}

void PoolSchedule::warn_of_few_openings(std::uint64_t openings) {
    ran_out_ = true;
    const auto count = static_cast<std::int64_t>(openings);
    const std::int64_t fresh_games = count * config_.games_an_opening() * std::ssize(matchups_) / openings_a_round();
    if (!may_reuse_openings_) possible_games_ = fresh_games;
    const std::string games = counted(fresh_games, "game");
    console_.warn_of_result(fmt::format(
        "the pool runs out after {}: {}", counted(count, "opening"),
        may_reuse_openings_ ? "they are reused after " + games
                            : "the run is cut short at " + games + ", since a repeat would be the same game again"));
}

}  // namespace assay::runner
