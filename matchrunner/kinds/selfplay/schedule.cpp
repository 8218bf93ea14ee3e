#include <fmt/format.h>

#include "board/game.hpp"
#include "board/movegen.hpp"
#include "board/random.hpp"
#include "kinds/selfplay/selfplay.hpp"
#include "platform/interrupt.hpp"
#include "support/key_set.hpp"

namespace assay::runner {
namespace {

/// So many starts in a row that were all played before mean that hardly any are left.
constexpr int most_repeated_starts = 10'000;

/// An opening of the pools and then random moves, never to the same position twice.
class SelfplaySchedule final : public Schedule {
public:
    SelfplaySchedule(const SelfplayState& state, OpeningSampler& pools, Console& console)
        : config_(state.totals().config()), settings_(state.settings()), pools_(pools), console_(console) {}

    [[nodiscard]] std::optional<GameJob> job(std::int64_t number) override {
        // A resumed run draws the earlier starts again, to know which are taken.
        std::optional<GameStart> start;
        for (; starts_made_ <= number; ++starts_made_) {
            if (possible_games_ || was_interrupted()) return std::nullopt;
            start = next_start();
        }
        if (!start) return std::nullopt;
        return GameJob{number, {seat_of(config_, 0), seat_of(config_, 0)}, std::move(*start), config_.rules};
    }

    [[nodiscard]] std::optional<std::int64_t> possible_games() const override { return possible_games_; }

private:
    /// A fixed number draws nothing: the moves of stored runs follow from the same draws.
    int random_plies(Random& random) const {
        const int least = settings_.random_plies;
        const int most = settings_.most_random_plies.value_or(least);
        return most > least ? least + static_cast<int>(random.below(std::int64_t{most} - least + 1)) : least;
    }

    std::optional<GameStart> next_start() {
        for (int repeats = 0; repeats < most_repeated_starts; ++repeats) {
            Random random(Random(config_.openings.seed).next() + Random(attempts_).next());
            Opening opening = pools_.cyclic(attempts_++);
            Game game(opening.position);
            const int plies = random_plies(random);
            for (int ply = 0; ply < plies && !game.end(); ++ply) {
                const MoveList moves = legal_moves(game.position());
                opening.moves.push_back(moves[random.below(moves.size())]);
                game.play(opening.moves.back());
            }
            if (!game.end() && starts_seen_.insert(game.position().key())) {
                return GameStart{std::move(opening.fen), std::move(opening.moves)};
            }
        }
        possible_games_ = starts_made_;
        console_.warn_of_result(
            fmt::format("the pool runs out after {}: the run is cut short; more --random-plies give more",
                        counted(starts_made_, "distinct start")));
        return std::nullopt;
    }

    const RunConfig& config_;
    const Selfplay& settings_;
    OpeningSampler& pools_;
    Console& console_;
    std::optional<std::int64_t> possible_games_;
    std::uint64_t attempts_ = 0;
    std::int64_t starts_made_ = 0;
    KeySet starts_seen_;
};

}  // namespace

std::unique_ptr<Schedule> schedule_of(const SelfplayState& state, OpeningSampler& pools, Console& console) {
    return std::make_unique<SelfplaySchedule>(state, pools, console);
}

}  // namespace assay::runner
