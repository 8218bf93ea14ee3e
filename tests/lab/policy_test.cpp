#include <gmock/gmock.h>

#include "games.hpp"
#include "lab/policy/collector.hpp"
#include "lab/policy/fit.hpp"
#include "run_lab.hpp"
#include "support/scratch_folder.hpp"

namespace assay::lab {
namespace {

using ::testing::HasSubstr;

constexpr int enemy_queen = 9 * 64;
constexpr int own_knight = 64;

/// The knight's best square is the one just below the enemy queen, and it has a random place in the order.
Choice planted_choice(Random& random, int queen) {
    const auto option = [](int to) {
        return Choice::Option{own_knight, static_cast<std::int16_t>(own_knight + to), 0};
    };
    Choice choice{{static_cast<std::int16_t>(enemy_queen + queen)}, {option(queen - 8), option(queen - 16)}};
    choice.best = random.below(2);
    std::swap(choice.options[0], choice.options[choice.best]);
    return choice;
}

TEST(PolicyFit, CarriesAPatternToASquareWhereItNeverSawIt) {
    constexpr int unseen_square = 60;
    Random random(1);
    PolicyFit baseline(false);
    PolicyFit fit(true);
    for (int lesson = 0; lesson < 5000; ++lesson) {
        const Choice choice = planted_choice(random, 24 + static_cast<int>(random.below(16)));
        baseline.learn(choice, 1);
        fit.learn(choice, 1);
    }
    const std::array unseen{planted_choice(random, unseen_square)};
    EXPECT_NEAR(baseline.loss(unseen), std::log(2), 0.1);
    EXPECT_LT(fit.loss(unseen), 0.3);
    const PolicyNet::Row row = fit.quantised()->weights[enemy_queen + unseen_square];
    EXPECT_GT(row[own_knight + unseen_square - 8], row[own_knight + unseen_square - 16] + PolicyNet::one);
}

TEST(PolicyFit, DoesNotCreditASquareForComingFirst) {
    Random random(1);
    PolicyFit fit(true);
    const std::int16_t early = own_knight + 10;
    const std::int16_t late = own_knight + 17;
    for (int lesson = 0; lesson < 60'000; ++lesson) {
        Choice choice{{enemy_queen}, {{own_knight, early, 0}, {own_knight, late, 0}}, random.below(5) == 0};
        if (random.below(4) == 0) std::swap(choice.options[0], choice.options[1]);
        fit.learn(choice, 1 - static_cast<float>(lesson) / 60'000);
    }
    // By wins alone, the early square would lead by 0.6.
    const PolicyNet::Row row = fit.quantised()->weights[enemy_queen];
    EXPECT_NEAR(row[early], row[late], 0.15 * PolicyNet::one);
}

TEST(PolicyCollector, GivesOrderedChoicesWhateverTheThreads) {
    const std::vector<ScoredGame> games{{testing::random_game(0, 12)}, {testing::random_game(1, 12)}};
    const std::vector<Choice> choices = collect_choices(games, {}, 1000, 1);
    EXPECT_EQ(choices, collect_choices(games, {}, 1000, 2));
    EXPECT_TRUE(std::ranges::any_of(choices, [](const Choice& choice) { return choice.best > 0; }));
    for (const Choice& choice : choices) {
        ASSERT_LT(choice.best, choice.options.size());
        ASSERT_TRUE(std::ranges::is_sorted(choice.options, std::greater(), &Choice::Option::score));
    }
}

TEST(PolicyCommand, WritesTheWeightsOrSaysWhyNot) {
    const testing::ScratchFolder folder;
    const std::string out = folder.write("policy.bin", "old");
    const auto run = [&](const std::string& name, const std::string& text) {
        return testing::run_lab({"policy", folder.write(name, text), "--nodes", "300", "--out", out});
    };
    EXPECT_THAT(run("one.pgn", testing::scored_games(1)).progress, HasSubstr("one game is too few"));
    EXPECT_THAT(run("mates.epd", "R6k/8/7K/8/8/8/8/8 b - -\nR6k/8/6K1/8/8/8/8/8 b - -\n").progress,
                HasSubstr("no quiet move was best"));
    EXPECT_EQ(std::filesystem::file_size(out), 3);
    EXPECT_THAT(run("two.pgn", testing::scored_games(2)).out, HasSubstr("without the net"));
    EXPECT_EQ(std::filesystem::file_size(out), sizeof(PolicyNet));
}

}  // namespace
}  // namespace assay::lab
