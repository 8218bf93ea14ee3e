#include <gtest/gtest.h>

#include <cmath>

#include "board/random.hpp"
#include "stats/ratings.hpp"
#include "stats/samples.hpp"
#include "stats/verdict.hpp"

namespace assay::runner {
namespace {

/// Draws are commonest, at 40%, between equals.
Points simulate_game(Random& random, double score) {
    const double draws = 0.8 * std::min(score, 1 - score);
    const double luck = random.fraction();
    return luck < draws ? Points::draw : luck < score + draws / 2 ? Points::win : Points::loss;
}

/// The opening favours one colour by `bias`, which is what ties a pair's games together.
void simulate_pair(Random& random, double score, double bias, Tally& tally) {
    const Points first = simulate_game(random, score + bias);
    tally.add_pair(first, simulate_game(random, score - bias));
}

struct SprtCase {
    StatisticalModel model;
    double bias;
};

void PrintTo(const SprtCase& setting, std::ostream* out) {
    *out << to_string(setting.model);
}

class SimulatedSprt : public ::testing::TestWithParam<SprtCase> {
protected:
    static constexpr int tests = 2000;

    /// Returns the share of wrong decisions, and the mean games.
    std::pair<double, double> run_tests(const Sprt& sprt, double score, SprtDecision right) {
        int wrong = 0;
        std::int64_t games = 0;
        for (int test = 0; test < tests; ++test) {
            Tally tally;
            SprtDecision decision = SprtDecision::inconclusive;
            while (decision == SprtDecision::inconclusive) {
                simulate_pair(random_, score, GetParam().bias, tally);
                decision = decide(log_likelihood_ratio(tally, sprt, GetParam().model), sprt);
            }
            wrong += decision != right;
            games += tally.games();
        }
        return {double(wrong) / tests, double(games) / tests};
    }

    Random random_{2024};
};

TEST_P(SimulatedSprt, ErrsNoMoreThanAlphaAndBeta) {
    const auto [model, bias] = GetParam();
    const double score1 = score_from_elo(30);
    const auto game_variance = [](double p) { return p * (1 - p) - 0.2 * std::min(p, 1 - p); };
    const double variance = (game_variance(score1 + bias) + game_variance(score1 - bias)) / 2;
    const double normalized_elo1 = (score1 - 0.5) / std::sqrt(variance) * 2 * elo_per_logit;
    const Sprt sprt{0, model == StatisticalModel::normalized ? normalized_elo1 : 30};

    const auto [false_passes, games0] = run_tests(sprt, 0.5, SprtDecision::h0);
    const auto [false_fails, games1] = run_tests(sprt, score1, SprtDecision::h1);
    std::printf("alpha %.4f, beta %.4f; %.0f and %.0f games\n", false_passes, false_fails, games0, games1);
    const double standard_error = std::sqrt(0.05 * 0.95 / tests);
    for (const double errors : {false_passes, false_fails}) {
        EXPECT_LE(errors, 0.05 + 3 * standard_error);
        EXPECT_GE(errors, 0.02);
    }
    const ExpectedGames expected = expected_games(sprt, model, variance);
    EXPECT_NEAR(games0 / expected.under_h0, 1, 0.15);
    EXPECT_NEAR(games1 / expected.under_h1, 1, 0.15);
}

INSTANTIATE_TEST_SUITE_P(Models, SimulatedSprt,
                         ::testing::Values(SprtCase{StatisticalModel::pentanomial, 0.25},
                                           SprtCase{StatisticalModel::normalized, 0.25},
                                           SprtCase{StatisticalModel::classic, 0}));

TEST(SimulatedLower95, PassesEqualEnginesOnceInForty) {
    constexpr int matches = 2000;
    Random random(2024);
    int passes = 0;
    for (int match = 0; match < matches; ++match) {
        Tally tally;
        for (int pair = 0; pair < 250; ++pair) simulate_pair(random, 0.5, 0.25, tally);
        passes += judge(tally, StatisticalModel::pentanomial, {}, false) == Verdict::pass;
    }
    std::printf("%d of %d passed\n", passes, matches);
    EXPECT_NEAR(double(passes) / matches, 0.025, 0.01);
}

std::vector<Pairing> simulate_field(Random& random, std::span<const double> elos, int pairs, bool gauntlet) {
    std::vector<Pairing> pairings;
    for (std::size_t a = 0; a < (gauntlet ? 1 : elos.size()); ++a) {
        for (std::size_t b = a + 1; b < elos.size(); ++b) {
            const double score = score_from_elo(elos[a] - elos[b]);
            Pairing& pairing = pairings.emplace_back(Pairing{a, b, {}});
            for (int i = 0; i < pairs; ++i) simulate_pair(random, score, std::min(score, 1 - score) / 2, pairing.tally);
        }
    }
    return pairings;
}

TEST(Ratings, IntervalsCoverTheKnownRatingsOfSimulatedFields) {
    constexpr std::array<double, 6> elos{0, -200, -60, 10, 100, 150};
    constexpr int fields = 500;
    Random random(7);
    for (const auto& [pairs, gauntlet] : {std::pair(5, false), {50, false}, {50, true}}) {
        int covered = 0;
        int covered_from_anchor = 0;
        for (int field = 0; field < fields; ++field) {
            const auto pairings = simulate_field(random, elos, pairs, gauntlet);
            const RatingList centred = rate(elos.size(), pairings);
            const RatingList anchored = rate(elos.size(), pairings, Anchor{0, 2500});
            for (std::size_t i = 1; i < elos.size(); ++i) {
                covered += std::abs(centred.ratings[i].elo - elos[i]) <= centred.ratings[i].error;
                covered_from_anchor += std::abs(anchored.ratings[i].elo - 2500 - elos[i]) <= anchored.ratings[i].error;
            }
        }
        const double intervals = fields * (elos.size() - 1);
        std::printf("%d pairs, %s: coverage %.3f, anchored %.3f\n", pairs, gauntlet ? "gauntlet" : "round robin",
                    covered / intervals, covered_from_anchor / intervals);
        EXPECT_NEAR(covered / intervals, 0.95, 0.02);
        EXPECT_NEAR(covered_from_anchor / intervals, 0.95, 0.02);
    }
}

TEST(Ratings, OfTwoPlayersAreThoseOfTheirMatch) {
    const Tally tally{.wins = 400, .draws = 400, .losses = 200};
    const RatingList list = rate(2, std::vector<Pairing>{{1, 0, tally}}, Anchor{0, 1000});
    const Estimate match = *estimate(tally, StatisticalModel::pentanomial);
    EXPECT_NEAR(list.ratings[1].elo, 1000 + match.elo, 1e-6);
    EXPECT_NEAR(list.ratings[1].error, match.elo_error, 0.1);
    EXPECT_EQ(list.ratings[0].error, 0);
    EXPECT_DOUBLE_EQ(list.ratings[0].score, 0.4);
    EXPECT_DOUBLE_EQ(list.ratings[0].draws, 0.4);
    EXPECT_NEAR(list.ratings[1].average_opponent, 1000, 1e-9);
    EXPECT_NEAR(*list.los(1, 0), match.los, 1e-6);
    EXPECT_DOUBLE_EQ(*list.los(0, 1) + *list.los(1, 0), 1);
}

TEST(Ratings, MarkPerfectScoresAndKeepThemFinite) {
    const RatingList list = rate(
        4,
        std::vector<Pairing>{{0, 1, {.wins = 10}}, {0, 2, {.wins = 10}}, {1, 2, {12, 4, 4}}, {3, 2, {.losses = 10}}});
    EXPECT_EQ(list.ranking(), (std::vector<std::size_t>{0, 1, 2, 3}));
    EXPECT_EQ(list.ratings[0].bound, Rating::Bound::at_least);
    EXPECT_EQ(list.ratings[1].bound, Rating::Bound::none);
    EXPECT_EQ(list.ratings[3].bound, Rating::Bound::at_most);
    EXPECT_EQ(list.ratings[0].score, 1);
    EXPECT_NEAR(list.ratings[2].elo - list.ratings[3].elo, elo_from_score(0.95), 1e-6);
    for (const Rating& rating : list.ratings) EXPECT_TRUE(std::isfinite(rating.elo + rating.error));
}

TEST(Ratings, DoNotCompareThoseWhomNoGamesLink) {
    const RatingList list = rate(5, std::vector<Pairing>{{0, 1, {3, 1, 1}}, {2, 3, {1, 1, 3}}, {4, 4, {1, 0, 0}}});
    EXPECT_EQ(list.groups, 3U);
    EXPECT_FALSE(list.los(0, 2));
    EXPECT_NEAR(list.ratings[0].elo + list.ratings[1].elo, 0, 1e-9);
    EXPECT_EQ(list.ratings[4].games, 0);
    EXPECT_THROW((void)rate(most_rated_players + 1, {}), std::invalid_argument);
}

TEST(Ratings, APlayerLevelWithTwoAnchorsLiesMidwayBetweenThem) {
    Tally level;
    level.wins = level.losses = 50;
    const std::vector<Pairing> pairings{{2, 0, level}, {2, 1, level}};
    const RatingList list = rate_anchored(3, pairings, std::vector<Anchor>{{0, 2000}, {1, 2300}});
    EXPECT_EQ(list.ratings[1].elo, 2300);
    EXPECT_NEAR(list.ratings[2].elo, 2150, 1e-3);
    EXPECT_FALSE(list.los(0, 1));
}

}  // namespace
}  // namespace assay::runner
