#include <gmock/gmock.h>

#include <cmath>

#include "lab/fail_high/collector.hpp"
#include "lab/fail_high/report.hpp"
#include "lab/fail_high/smoothing.hpp"
#include "lab/run_lab.hpp"
#include "support/random_games.hpp"
#include "support/scratch_folder.hpp"

namespace assay::lab {
namespace {

TEST(FailHighSmoothing, WilsonBoundMatchesWorkedValues) {
    EXPECT_NEAR(wilson_upper_bound(0, 100), 0.03699, 1e-5);
    EXPECT_NEAR(wilson_upper_bound(0.5, 100), 0.59617, 1e-5);
    EXPECT_NEAR(wilson_upper_bound(1, 10), 1, 1e-12);
    EXPECT_EQ(wilson_upper_bound(0, 0), 1);
}

TEST(FailHighSmoothing, FullCellsSpeakForThemselvesAndEmptyOnesBorrow) {
    const MoveContext measured{1, 60, 5, false, Trend::level};
    FailHighCounts counts;
    for (int move = 0; move < 200'000; ++move) counts.add(measured, move % 100 == 0, 1, false);
    const FailHighTable table = smooth(counts);
    EXPECT_NEAR(table.rate(measured), 1044, 2);
    const Rate neighbour = table.rate({1, 60, 5, false, Trend::better});
    EXPECT_GT(neighbour, table.rate(measured));
    EXPECT_LT(neighbour, 5 * table.rate(measured));
    EXPECT_GT(std::ranges::min(table.rates), 0);
    EXPECT_EQ(std::ranges::min(smooth({}).rates), certain_rate);
}

TEST(FailHighSmoothing, IsCalibratedOnFreshDrawsAndAWrongTableIsNot) {
    Random random(7);
    const auto draw = [&] {
        FailHighCounts counts;
        for (int move = 0; move < 300'000; ++move) {
            const int gap = 50 * static_cast<int>(random.below(4));
            counts.add({1, gap, 3, false, Trend::worse}, random.fraction() < 0.2 * std::exp(-gap / 50.0), 1, false);
        }
        return counts;
    };
    FailHighTable table = smooth(draw());
    const FailHighCounts fresh = draw();
    const auto calibrated_bands = [&] {
        return std::ranges::count_if(compare_by_band(table, fresh),
                                     [](const Comparison& band) { return band.is_telling() && band.is_calibrated(); });
    };
    EXPECT_GE(calibrated_bands(), 3);
    for (Rate& rate : table.rates) rate /= 2;
    EXPECT_EQ(calibrated_bands(), 0);
    EXPECT_NEAR(fresh.beyond_margin(0, 100).rate(), 0.2 * std::exp(-3), 0.002);
}

TEST(FailHighCollector, WeighsSampledMovesWhateverTheThreads) {
    const std::vector<ScoredGame> games{{testing::random_game(0, 12)}, {testing::random_game(1, 12)}};
    const auto pruned_moves = [&](int sample_one_in, std::size_t threads) {
        const CollectionPlan plan{{}, {}, {.depth = 5}, sample_one_in, 4};
        return collect_fail_highs(games, plan, threads).pruned[0].moves;
    };
    const double every_one = pruned_moves(1, 1);
    ASSERT_GT(every_one, 1000);
    EXPECT_NEAR(pruned_moves(10, 1) / every_one, 1, 0.5);
    EXPECT_EQ(pruned_moves(10, 1), pruned_moves(10, 2));
}

TEST(FailHighCommand, WritesAWholeTableAReportAndHeatMaps) {
    using ::testing::HasSubstr;
    const testing::ScratchFolder folder;
    const auto games = folder.write("games.pgn", "1. e4 e5 2. Nf3 *\n\n1. d4 Ka1 *\n\n1. d4 d5 2. c4 *\n");
    const auto run = testing::run_lab({"fail-high", games, "--depth", "5", "--stride", "1", "--margin", "50", "--out",
                                       folder / "table.inc", "--plot", folder / "rates.svg"});
    ASSERT_EQ(run.status, 0) << run.progress;
    EXPECT_THAT(run.progress, HasSubstr("games.pgn:3: skipped"));
    EXPECT_THAT(run.out, HasSubstr("BANDS_JUDGED="));
    EXPECT_THAT(run.out, HasSubstr("more than 50 cp below alpha"));
    EXPECT_THAT(testing::read_file(folder / "rates.svg"), HasSubstr("<svg"));

    std::istringstream table(testing::read_file(folder / "table.inc"));
    std::ptrdiff_t cells = 0;
    for (std::string line; std::getline(table, line);)
        cells += line.starts_with("//") ? 0 : std::ranges::count(line, ',');
    EXPECT_EQ(cells, FailHighTable::cell_count);
}

TEST(FailHighCommand, PoolsItsRoundsSoThatTheTableDoesNotOscillate) {
    const testing::ScratchFolder folder;
    // The last round's game is over at once, and gives nothing to count.
    const std::string games = "1. e4 e5 *\n\n1. d4 d5 2. c4 *\n\n";
    const std::string over = "[FEN \"7k/5Q2/6K1/8/8/8/8/8 b - - 0 1\"]\n\n*\n";
    const auto table_from = [&](const std::string& text) {
        const auto run = testing::run_lab({"fail-high", folder.write("games.pgn", text), "--depth", "5", "--stride",
                                           "1", "--rounds", "2", "--out", folder / "table.inc"});
        EXPECT_EQ(run.status, 0) << run.progress;
        return testing::read_file(folder / "table.inc");
    };
    const std::string pooled = table_from(games + over);
    EXPECT_TRUE(pooled == table_from(games));
}

}  // namespace
}  // namespace assay::lab
