#include <gtest/gtest.h>

#include "notation/coordinates.hpp"
#include "search/deepening.hpp"
#include "support/random_games.hpp"

namespace assay {
namespace {

TEST(PruningRules, ExtendedFutilityNeedsAGapALowRateAndNoVeto) {
    const SearchSettings settings{.rules = {.extended_futility = true}};
    const ParameterValues& values = settings.parameters;
    const auto futile = [&](int depth, int gap, Rate rate, FailHighRecord record = {}) {
        return is_futile({depth, gap, 5, false, Trend::level}, rate, record, settings);
    };
    EXPECT_TRUE(futile(2, values.efp_near_gap + 1, 0));
    EXPECT_FALSE(futile(2, values.efp_near_gap, 0));
    EXPECT_FALSE(futile(3, values.efp_far_gap, 0));
    EXPECT_TRUE(futile(3, values.efp_far_gap + 1, 0));
    EXPECT_FALSE(futile(4, 5000, 0));
    EXPECT_FALSE(futile(1, 5000, values.efp_ceiling));
    EXPECT_TRUE(futile(1, 5000, 0, {4, 4}));
    EXPECT_FALSE(futile(1, 5000, 0, {5, 1}));
    EXPECT_TRUE(futile(1, 5000, 0, {10, 1}));
}

/// The number of the first move that is pruned, or 64 if none is.
int first_pruned(int policy, const Outlook& node, int depth, const SearchSettings& settings = {}) {
    int number = 1;
    while (number < 64 && !is_unlikely(policy, odds_of(node, settings), number, depth, settings)) ++number;
    return number;
}

TEST(PruningRules, EachTermOfTheOddsPrunesSoonerOrLater) {
    const int ordinary = first_pruned(0, {}, 4);
    EXPECT_GT(ordinary, 2);
    EXPECT_LT(ordinary, first_pruned(0, {}, 5));
    EXPECT_LT(ordinary, first_pruned(2000, {}, 4));
    EXPECT_LT(ordinary, first_pruned(0, {.is_improving = true}, 4));
    EXPECT_LT(ordinary, first_pruned(0, {.was_pv = true}, 4));
    EXPECT_GT(ordinary, first_pruned(-2000, {}, 4));
    EXPECT_GT(ordinary, first_pruned(0, {.gap = 100}, 4));
    EXPECT_EQ(first_pruned(-30'000, {.gap = 9000}, 30), 64);
}

TEST(PruningRules, EachSwitchTakesOutItsOwnTermOfTheOdds) {
    const int ordinary = first_pruned(0, {}, 4);
    EXPECT_EQ(first_pruned(0, {}, 4, {.rules = {.late_move_pruning = false}}), 64);
    EXPECT_EQ(first_pruned(0, {.gap = 100}, 4, {.rules = {.futility_pruning = false}}), ordinary);
    EXPECT_EQ(first_pruned(-2000, {}, 4, {.rules = {.history_pruning = false}}), ordinary);
    const SearchSettings none{
        .rules = {.late_move_pruning = false, .futility_pruning = false, .history_pruning = false}};
    EXPECT_FALSE(is_unlikely(-30'000, -30'000, 60, 1, none));
}

TEST(PruningRules, FutilityNeedsItsMarginAndNeverHidesAMate) {
    const SearchSettings settings;
    const Score margin = settings.parameters.futility_base + 2 * settings.parameters.futility_margin;
    EXPECT_TRUE(is_out_of_reach(-margin, 0, 2, settings));
    EXPECT_FALSE(is_out_of_reach(1 - margin, 0, 2, settings));
    EXPECT_FALSE(is_out_of_reach(-5000, 0, 8, settings));
    EXPECT_FALSE(is_out_of_reach(0, mate_in(9), 2, settings));
}

TEST(PruningRules, SofteningKeepsAFailHighAndLeavesMatesAlone) {
    EXPECT_EQ(softened(100, 20), 60);
    EXPECT_GE(softened(-20, -21), -21);
    EXPECT_EQ(softened(10, 20), 10);
    EXPECT_EQ(softened(mate_in(5), 20), mate_in(5));
}

TEST(PruningRules, MeasuredPruningNeedsALowRateAndNoVeto) {
    SearchSettings settings{.lmp_dynamic_max = 1};
    const auto hopeless = [&](int depth, Rate rate, FailHighRecord record = {}) {
        return is_hopeless({depth, 0, 5, false, Trend::level}, rate, record, settings);
    };
    EXPECT_TRUE(hopeless(5, settings.parameters.lmp_ceiling_4 - 1));
    EXPECT_FALSE(hopeless(5, settings.parameters.lmp_ceiling_4));
    EXPECT_FALSE(hopeless(6, 0));
    EXPECT_FALSE(hopeless(1, 0, {1000, 1}));
    settings.lmp_dynamic_max = 10'000;
    EXPECT_TRUE(hopeless(1, 0, {1000, 100}));
    EXPECT_FALSE(hopeless(1, 0, {1000, 101}));
}

TEST(FailHighTable, BucketsSplitAtTheirEdges) {
    EXPECT_EQ(DepthBuckets::of(1), 0);
    EXPECT_EQ(DepthBuckets::of(5), 4);
    EXPECT_EQ(DepthBuckets::of(200), DepthBuckets::count - 1);
    EXPECT_EQ(GapBuckets::of(-30'000), 0);
    for (int bucket = 1; bucket < GapBuckets::count; ++bucket) {
        EXPECT_EQ(GapBuckets::of(GapBuckets::edges[bucket - 1]), bucket);
        EXPECT_EQ(GapBuckets::of(GapBuckets::edges[bucket - 1] - 1), bucket - 1);
    }
    EXPECT_EQ(FailHighTable::cell_of({99, 9999, 99, true, Trend::better}), FailHighTable::cell_count - 1);
}

struct PrunedMoves {
    static constexpr bool is_watching = true;
    std::vector<MoveContext> pruned;

    bool wants_sample(const MoveContext& move) {
        pruned.push_back(move);
        return false;
    }
    void on_sampled(const MoveContext& /*move*/, bool /*failed_high*/) {}
    void on_searched(const MoveContext& /*move*/, bool /*failed_high*/) {}
};

/// Searches under a fail-high table that condemns every move it may.
std::pair<SearchReport, std::vector<MoveContext>> search_pruning_all(const Game& game, const SearchLimits& limits) {
    const FailHighTable zeros{};
    const SearchSettings settings{.rules = {.see_pruning = false, .measured_pruning = true},
                                  .lmp_dynamic_max = certain_rate,
                                  .fail_high_table = &zeros};
    const SearchSignals signals;
    TranspositionTable tt(1);
    const auto tree = std::make_unique<TreeSearch<PrunedMoves>>(tt, Evaluator());
    SearchTask task(game, limits, settings, signals);
    SearchReport result = Deepening(*tree, task, 0, ReportCallback()).run();
    return {std::move(result), tree->observer().pruned};
}

TEST(MoveByMovePruning, ALateCheckIsStillSearched) {
    // The mate is on a square that a pinned bishop seems to guard, so the policy puts it late.
    const Game game(parse_fen("7k/p6p/5b1P/8/8/8/1B3PP1/3R2K1 b"));
    const auto [result, pruned] =
        search_pruning_all(game, {.depth = 2, .search_moves = {Move(Square::a7, Square::a6)}});
    EXPECT_EQ(result.score, mated_in(2));
    // The mate ends its node, so these came before it.
    EXPECT_GE(pruned.size(), 5U);
}

TEST(MoveByMovePruning, ALateCaptureIsStillSearched) {
    // The knight's guard is pinned, which the exchange evaluator does not see, so the capture comes last.
    const Game game(parse_fen("4k3/p3p3/3n4/8/8/8/4RPPP/3R2K1 b"));
    const auto [result, pruned] =
        search_pruning_all(game, {.depth = 2, .search_moves = {Move(Square::a7, Square::a6)}});
    EXPECT_EQ(to_coordinates(result.ponder_move()), "d1d6");
    EXPECT_GE(pruned.size(), 5U);
}

TEST(MoveByMovePruning, TheTableNeverPrunesTheFirstLegalMove) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const auto [result, pruned] = search_pruning_all(testing::random_game(seed * 5, 10), {.depth = 5});
        ASSERT_FALSE(pruned.empty());
        EXPECT_EQ(std::ranges::min(pruned, {}, &MoveContext::lateness).lateness, 1);
    }
}

}  // namespace
}  // namespace assay
