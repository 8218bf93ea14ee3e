#include <gmock/gmock.h>

#include <set>

#include "screen/simulation.hpp"

namespace assay::runner {
namespace {

using ::testing::ElementsAre;
using Stage = Trial::Stage;

/// Wide, so that a verdict takes a few hundred pairs.
constexpr SprtConfig wide{0, 30};

bool has(const ChangeSet& changes, int change) {
    return std::ranges::count(changes, change) > 0;
}

std::vector<Stage> stages_of(const SimulatedScreen& screen) {
    std::vector<Stage> stages;
    for (const Trial& trial : screen.state().factorial().trials()) stages.push_back(trial.stage);
    return stages;
}

TEST(Hadamard, AnyTwoColumnsAgreeHalfTheTime) {
    std::set<std::size_t> orders;
    for (int least = 0; least <= 48; ++least) {
        const HadamardMatrix rows = hadamard_matrix(least);
        ASSERT_GE(std::ssize(rows), least);
        if (!orders.insert(rows.size()).second) continue;
        for (std::size_t a = 0; a < rows.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                ASSERT_EQ(2 * std::ranges::count_if(rows, [&](const auto& row) { return row[a] == row[b]; }),
                          rows.size());
            }
        }
    }
    EXPECT_THAT(orders, ElementsAre(1, 2, 4, 8, 12, 16, 20, 24, 32, 40, 44, 48));
}

class ScreenErrors : public ::testing::TestWithParam<std::tuple<int, Sort, double>> {};

// The gains of all live changes together must stay small, as real ones do, so more of them get narrower bounds.
TEST_P(ScreenErrors, StayWithinAlphaAndBeta) {
    const auto [at_once, sort, large] = GetParam();
    const ErrorRates rates = error_rates({at_once, sort, large,
                                          at_once == 1   ? 60.0
                                          : at_once == 8 ? 25.0
                                                         : 12.0,
                                          96},
                                         1);
    EXPECT_LE(rates.alpha, rates.limit);
    EXPECT_LE(rates.beta, rates.limit);
}

INSTANTIATE_TEST_SUITE_P(Simulated, ScreenErrors,
                         ::testing::Combine(::testing::Values(1, 8, 32),
                                            ::testing::Values(Sort::options, Sort::branches),
                                            ::testing::Values(0, 150, -150)));

TEST(Screen, OfUselessChangesSeldomPasses) {
    EXPECT_LE(false_passes(8, 50, 150), 0.05);
}

TEST(Screen, TheRestAreJudgedOnTopOfAWinnerAndTheGateIsAgainstTheBase) {
    for (const Sort sort : {Sort::options, Sort::branches}) {
        SimulatedScreen screen(screen_of(3, 1, sort, wide), {100, -100, 100}, 1);
        std::set<std::set<ChangeSet>> contests;
        screen.watch = [&](const Deal& deal, auto& /*games*/) { contests.insert({deal.sides[0], deal.sides[1]}); };
        screen.run();
        EXPECT_EQ(contests, (std::set<std::set<ChangeSet>>{{{}, {0}}, {{0}, {0, 1}}, {{0}, {0, 2}}, {{}, {0, 2}}}));
        EXPECT_EQ(screen.verdict(), Verdict::pass);
        EXPECT_GT(screen.state().gate()->match.tally().games(), 0);
    }
}

TEST(Screen, AlternativesTakeTurnsAndTheBetterSupersedes) {
    for (const Sort sort : {Sort::options, Sort::branches}) {
        Screen settings = screen_of(4, 16, sort, wide);
        settings.changes[1].alternatives = {0};
        settings.changes[2].alternatives = {0, 1};
        SimulatedScreen screen(settings, {100, 200, 120, -60}, 2);
        screen.watch = [](const Deal& deal, auto& /*games*/) {
            for (const ChangeSet& side : deal.sides) ASSERT_LE(has(side, 0) + has(side, 1) + has(side, 2), 1);
        };
        screen.run();
        EXPECT_THAT(stages_of(screen), ElementsAre(Stage::superseded, Stage::passed, Stage::failed, Stage::failed));
        EXPECT_THAT(screen.trial(2).against, ElementsAre(1));
        EXPECT_THAT(screen.state().gate()->winners, ElementsAre(1));
    }
}

TEST(Screen, AChangeHasItsOwnBoundsAndCap) {
    Screen settings = screen_of(3, 16, Sort::options, wide);
    settings.changes[1].sprt = {-60, -30};
    settings.changes[2].cap = 10;
    SimulatedScreen screen(settings, {-30, 0, 15}, 3);
    screen.run();
    EXPECT_THAT(stages_of(screen), ElementsAre(Stage::failed, Stage::passed, Stage::capped));
    EXPECT_EQ(screen.trial(2).tally.games(), 10);
    EXPECT_EQ(screen.state().gate()->match.sprt()->elo0, -60);
    EXPECT_EQ(screen.verdict(), Verdict::pass);
}

TEST(Screen, BranchesAreRebuiltSeldom) {
    SimulatedScreen screen(screen_of(48, 16, Sort::branches, {0, 10}), std::vector<double>(48), 4);
    std::set<ChangeSet> builds;
    screen.watch = [&](const Deal& deal, auto& /*games*/) { builds.insert(deal.sides.begin(), deal.sides.end()); };
    EXPECT_GT(screen.run_screen(), 30 * std::ssize(builds));
}

TEST(Screen, ChangesThatFaultAreFoundAndTheRestGoOn) {
    for (const Sort sort : {Sort::options, Sort::branches}) {
        for (const auto& [guilty, chance] : {std::pair{ChangeSet{5}, 1.0}, {{5}, 0.05}, {{2, 5, 6}, 1.0}}) {
            SimulatedScreen screen(screen_of(8, 8, sort, wide), {80, 0, 0, 0, 0, 80, 0, 0}, 5);
            screen.faults = [guilty = guilty, chance = chance](const ChangeSet& on, Random& random) {
                return std::ranges::find_first_of(on, guilty) != on.end() && random.fraction() < chance;
            };
            screen.run();
            for (int change = 0; change < 8; ++change)
                EXPECT_EQ(screen.trial(change).stage == Stage::invalid, has(guilty, change)) << change << ' ' << chance;
            EXPECT_EQ(screen.verdict(), Verdict::pass);
        }
    }
}

TEST(Screen, OfTwoBranchesThatOnlyFailTogetherOneIsKept) {
    SimulatedScreen screen(screen_of(4, 4, Sort::branches, wide), {0, 80, 80, 0}, 6);
    screen.faults = [](const ChangeSet& on, Random& /*random*/) { return has(on, 1) && has(on, 2); };
    screen.run();
    EXPECT_EQ(screen.trial(1).stage, Stage::passed);
    EXPECT_EQ(screen.trial(2).stage, Stage::invalid);
}

TEST(Screen, TheBasesFaultsAreBlamedOnNoChange) {
    for (const double chance : {0.05, 1.0}) {
        SimulatedScreen screen(screen_of(8, 8, Sort::options, wide), std::vector<double>(8), 7);
        screen.faults = [chance](const ChangeSet& /*on*/, Random& random) { return random.fraction() < chance; };
        screen.run();
        EXPECT_EQ(std::ranges::count(stages_of(screen), Stage::invalid), 0);
        EXPECT_EQ(screen.verdict(), Verdict::invalid);
    }
}

TEST(Screen, APairThatWasNotPlayedAsDealtIsNotScored) {
    Screen settings = screen_of(1, 1, Sort::options, wide);
    settings.changes[0].cap = 20;
    SimulatedScreen screen(settings, {0}, 8);
    screen.watch = [](const Deal& /*deal*/, auto& games) {
        if (games[0].number < 10) games[1].facts[0][changes_fact] = "another";
    };
    EXPECT_EQ(screen.run_screen(), 30);
}

}  // namespace
}  // namespace assay::runner
