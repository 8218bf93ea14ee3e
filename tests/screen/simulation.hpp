#pragma once

#include <cmath>
#include <functional>

#include "board/random.hpp"
#include "kinds/screen/screen.hpp"
#include "support/sample_run.hpp"

namespace assay::runner {

enum class Sort { options, branches };

[[nodiscard]] inline Screen screen_of(int changes, int at_once, Sort sort, const SprtConfig& sprt) {
    Screen screen;
    screen.at_once = at_once;
    for (int place = 0; place < changes; ++place) {
        screen.changes.push_back(
            {.name = std::to_string(place), .branch = sort == Sort::branches ? "b" : "", .sprt = sprt});
    }
    return screen;
}

/// A screen's real state, given games whose results are drawn: 45% draws between equals, and gains that add up.
class SimulatedScreen {
public:
    SimulatedScreen(Screen screen, std::vector<double> gains, std::uint64_t seed)
        : screen_(std::move(screen)), gains_(std::move(gains)), random_(seed), config_(config_of(screen_, seed)) {}

    /// Whether an engine with these changes faults in its next game.
    std::function<bool(const ChangeSet&, Random&)> faults = [](const ChangeSet& /*on*/, Random& /*random*/) {
        return false;
    };
    /// Sees each deal, and may change its games.
    std::function<void(const Deal&, std::array<GameRecord, 2>&)> watch;

    [[nodiscard]] const ScreenState& state() const { return state_; }
    [[nodiscard]] const Trial& trial(int change) const { return state_.factorial().trials()[change]; }
    [[nodiscard]] Verdict verdict() const { return state_.verdict(RunState::finished); }

    /// Returns the games of the screen, without those of the closing gate.
    std::int64_t run_screen() {
        while (!state_.factorial().is_over() && !state_.stop()) play_pair();
        return totals_.games();
    }

    void run() {
        while (!state_.stop()) play_pair();
    }

private:
    static RunConfig config_of(const Screen& screen, std::uint64_t seed) {
        RunConfig config = testing::sample_config();
        config.games = 0;
        config.openings.seed = seed;
        config.scoring.sprt = screen.changes.front().sprt;
        return config;
    }

    void play_pair() {
        const Deal& deal = state_.factorial().deal(totals_.games() / 2);
        double elo = 0;
        for (const int change : deal.sides[1]) elo += gains_[change];
        for (const int change : deal.sides[0]) elo -= gains_[change];
        const std::array names{screen_.names_of(deal.sides[0]), screen_.names_of(deal.sides[1])};
        for (const int game : {0, 1}) {
            GameRecord& record = pair_[game];
            record.number = totals_.games() + game;
            record.engines = {1 - game, game};
            record.ending = result_of(score_from_elo(elo), both_colours[game]);
            for (const int colour : {1, 0}) {
                record.facts[colour][changes_fact] = names[record.engines[colour]];
                if (faults(deal.sides[record.engines[colour]], random_))
                    record.ending = Fault{FaultKind::crash, both_colours[colour], "", "", {}};
            }
        }
        if (watch) watch(deal, pair_);
        state_.add(pair_, totals_.add(pair_));
    }

    Result result_of(double score, Colour side) {
        const double draws = 0.9 * std::min(score, 1 - score);
        const double luck = random_.fraction();
        if (luck < draws) return {std::nullopt, Termination::repetition};
        return {luck < score + draws / 2 ? side : ~side, Termination::checkmate};
    }

    Screen screen_;
    std::vector<double> gains_;
    Random random_;
    RunConfig config_;
    RunProgress progress_;
    Totals totals_{config_, progress_, Screen::repeats};
    ScreenState state_{screen_, totals_};
    std::array<GameRecord, 2> pair_;
};

/// Screens, each a queue of changes that gain nothing and `elo1` in turn.
struct ErrorTrial {
    int at_once = 1;
    Sort sort = Sort::options;
    double large_change = 0;  ///< The gain of one more change, at the head of each queue, unless it is 0.
    double elo1 = 5;
    int verdicts = 0;  ///< At least so many, of each truth.
};

struct ErrorRates {
    double alpha = 0;
    double beta = 0;
    double limit = 0;  ///< 5%, and three standard errors.
};

[[nodiscard]] inline ErrorRates error_rates(const ErrorTrial& trial, std::uint64_t seed) {
    // Twice as many as are live, so that changes enter while others pass and leave.
    const int queue = 2 * trial.at_once;
    std::vector<double> gains(trial.large_change != 0 ? 1 : 0, trial.large_change);
    const auto first = static_cast<int>(gains.size());
    for (int change = 0; change < queue; ++change) gains.push_back(change % 2 * trial.elo1);
    std::array<double, 2> wrong{};
    int verdicts = 0;
    for (Random seeds(seed); verdicts < trial.verdicts; verdicts += queue / 2) {
        SimulatedScreen screen(screen_of(first + queue, trial.at_once, trial.sort, {0, trial.elo1}), gains,
                               seeds.next());
        screen.run_screen();
        for (int change = 0; change < queue; ++change) {
            wrong[change % 2] += (screen.trial(first + change).stage == Trial::Stage::passed) != (change % 2 == 1);
        }
    }
    return {wrong[0] / verdicts, wrong[1] / verdicts, 0.05 + 3 * std::sqrt(0.05 * 0.95 / verdicts)};
}

/// The mean over screens of useless changes, at least `verdicts` in all.
[[nodiscard]] inline double games_a_verdict(int changes, int at_once, Sort sort, double elo1, int verdicts) {
    std::int64_t games = 0;
    int screened = 0;
    for (Random seeds(changes + at_once); screened < verdicts; screened += changes) {
        games +=
            SimulatedScreen(screen_of(changes, at_once, sort, {0, elo1}), std::vector<double>(changes), seeds.next())
                .run_screen();
    }
    return static_cast<double>(games) / screened;
}

/// The share of screens of useless changes whose verdict is PASS.
[[nodiscard]] inline double false_passes(int changes, double elo1, int screens) {
    int passes = 0;
    for (int seed = 0; seed < screens; ++seed) {
        SimulatedScreen screen(screen_of(changes, changes, Sort::options, {0, elo1}), std::vector<double>(changes),
                               seed);
        screen.run();
        passes += screen.verdict() == Verdict::pass;
    }
    return static_cast<double>(passes) / screens;
}

}  // namespace assay::runner
