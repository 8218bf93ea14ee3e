#include <gmock/gmock.h>

#include "games.hpp"
#include "lab/wdl/fit.hpp"
#include "run_lab.hpp"
#include "support/scratch_folder.hpp"

namespace assay::lab {
namespace {

TEST(WdlFit, RecoversTheModelThatMadeTheResults) {
    const WdlModel truth{250, 120, 50, 110};
    Random random(1);
    WdlCounts counts;
    for (int position = 0; position < 100'000; ++position) {
        const Score score = 20 * (static_cast<int>(random.below(41)) - 20);
        const double material = static_cast<double>(random.below(5)) / 4;
        const double luck = random.fraction();
        counts.add(score, material,
                   1 + (luck < truth.win_chance(score, material)) - (1 - luck < truth.win_chance(-score, material)));
    }
    const WdlModel fitted = counts.fit();
    EXPECT_NEAR(fitted.bare_midpoint, truth.bare_midpoint, 5);
    EXPECT_NEAR(fitted.full_midpoint, truth.full_midpoint, 5);
    EXPECT_NEAR(fitted.bare_spread, truth.bare_spread, 5);
    EXPECT_NEAR(fitted.full_spread, truth.full_spread, 5);
}

TEST(WdlCommand, PrintsAModelOrSaysThatThereAreNoScores) {
    const testing::ScratchFolder folder;
    EXPECT_THAT(testing::run_lab({"wdl", folder.write("games.pgn", testing::scored_games(5))}).out,
                ::testing::ContainsRegex("WdlModel\\{[0-9]+, [0-9]+, [0-9]+, [0-9]+\\}"));
    EXPECT_THAT(testing::run_lab({"wdl", folder.write("bare.pgn", "1. e4 e5 1-0")}).progress,
                ::testing::HasSubstr("no position has a score"));
}

}  // namespace
}  // namespace assay::lab
