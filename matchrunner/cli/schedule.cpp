#include "cli/schedule.hpp"

#include <fmt/format.h>

#include "board/game.hpp"
#include "board/movegen.hpp"
#include "board/random.hpp"
#include "platform/interrupt.hpp"

namespace assay::runner {
namespace {

/// Drawing this many takes a moment, and lets a small pool be warned of before game 1.
constexpr std::int64_t openings_drawn_ahead = 1000;
/// So many starts in a row that were all played before mean that hardly any are left.
constexpr int most_repeated_starts = 10'000;

}  // namespace

OpeningSampler open_pools(const OpeningConfig& openings, bool chess960, Console& console) {
    OpeningRequest request{{}, openings.min_plies, openings.max_plies, openings.seed, chess960};
    for (const FileStamp& pool : openings.pools) request.pools.emplace_back(pool.path);
    return {std::move(request), [&console](const std::string& message) { console.warn(message); }};
}

Schedule::Schedule(const Standings& standings, OpeningSampler& pools, Console& console)
    : standings_(standings),
      config_(standings.config()),
      pools_(pools),
      console_(console),
      matchups_(matchups(config_)),
      may_reuse_openings_(config_.kind == RunKind::spsa || depends_on_time(config_.engines[0].limits)) {
    if (config_.kind == RunKind::selfplay) return;
    const auto wanted = static_cast<std::uint64_t>(std::min(config_.games / config_.unit_size(), openings_drawn_ahead));
    if (const std::uint64_t openings = pools_.available(wanted); openings < wanted) warn_of_few_openings(openings);
    pools_.report_skipped();
}

std::optional<GameJob> Schedule::job(std::int64_t number) {
    // Every matchup plays an opening before any plays the next, so a run that is cut short is still a fair one.
    const std::int64_t unit = number / config_.unit_size();
    const std::int64_t round = unit / std::ssize(matchups_);
    const Matchup matchup = matchups_[unit % std::ssize(matchups_)];
    std::optional<GameStart> start = config_.kind == RunKind::selfplay ? selfplay_start(number) : pool_start(round);
    if (!start) return std::nullopt;

    const auto seat = [&](int engine) {
        const Entrant& entrant = config_.engines[engine];
        return Seat{engine, entrant.spec, entrant.limits, standings_.game_options(number, engine), entrant.files};
    };
    GameJob job{number, {seat(matchup.challenger), seat(matchup.defender)}, std::move(*start), config_.rules};
    if ((config_.paired ? number : round) % 2 == 1) std::swap(job.seats[0], job.seats[1]);
    return job;
}

std::optional<GameStart> Schedule::pool_start(std::int64_t round) {
    if (round >= config_.games / config_.unit_size()) return std::nullopt;
    std::optional<Opening> opening = pools_.at(round);
    if (!opening && !ran_out_) warn_of_few_openings(pools_.available(round));
    if (!opening && may_reuse_openings_) opening = pools_.cyclic(round);
    if (!opening) return std::nullopt;
    return GameStart{std::move(opening->fen), std::move(opening->moves)};
}

void Schedule::warn_of_few_openings(std::uint64_t openings) {
    ran_out_ = true;
    const auto count = static_cast<std::int64_t>(openings);
    const std::int64_t fresh_games = count * config_.unit_size() * std::ssize(matchups_);
    if (!may_reuse_openings_) possible_games_ = fresh_games;
    const std::string games = counted(fresh_games, "game");
    console_.warn(fmt::format(
        "the pool runs out after {}: {}", counted(count, "opening"),
        may_reuse_openings_ ? "they are reused after " + games
                            : "the run is cut short at " + games + ", since a repeat would be the same game again"));
}

std::optional<GameStart> Schedule::selfplay_start(std::int64_t number) {
    // A resumed run draws the earlier starts again, to know which are taken.
    std::optional<GameStart> start;
    for (; starts_made_ <= number; ++starts_made_) {
        if (ran_out_ || was_interrupted()) return std::nullopt;
        start = next_random_start();
    }
    return start;
}

std::optional<GameStart> Schedule::next_random_start() {
    for (int repeats = 0; repeats < most_repeated_starts; ++repeats) {
        Random random(Random(config_.openings.seed).next() + Random(attempts_).next());
        Opening opening = pools_.cyclic(attempts_++);
        Game game(opening.position);
        for (int ply = 0; ply < config_.selfplay.random_plies && !game.end(); ++ply) {
            const MoveList moves = legal_moves(game.position());
            opening.moves.push_back(moves[random.below(moves.size())]);
            game.play(opening.moves.back());
        }
        if (!game.end() && starts_seen_.insert(game.position().key())) {
            return GameStart{std::move(opening.fen), std::move(opening.moves)};
        }
    }
    ran_out_ = true;
    possible_games_ = starts_made_;
    console_.warn(fmt::format("the pool runs out after {}: the run is cut short; more --random-plies give more",
                              counted(starts_made_, "distinct start")));
    return std::nullopt;
}

}  // namespace assay::runner
