#include <gtest/gtest.h>

#include <cmath>
#include <fstream>
#include <nlohmann/json.hpp>

#include "stats/fit.hpp"
#include "stats/search_statistics.hpp"
#include "stats/verdict.hpp"
#include "support/test_data.hpp"

namespace assay::runner {
namespace {

using enum StatisticalModel;

Tally of_pairs(const std::array<std::int64_t, 5>& pairs) {
    Tally tally;
    for (int worth = 0; worth < 5; ++worth) {
        for (std::int64_t i = 0; i < pairs[worth]; ++i) tally.add_pair(Points(worth / 2), Points((worth + 1) / 2));
    }
    return tally;
}

void expect_reference_row(const nlohmann::json& row, StatisticalModel model) {
    SCOPED_TRACE(row.dump());
    const Tally tally =
        row.contains("pairs") ? of_pairs(row["pairs"]) : Tally{row["wins"], row["draws"], row["losses"]};
    const Sprt sprt{row["elo0"], row["elo1"]};
    const Estimate found = *estimate(tally, model);
    const std::map<std::string, double> ours{{"score", found.score},
                                             {"lower95", found.lower95},
                                             {"elo", found.elo},
                                             {"elo_error", found.elo_error},
                                             {"los", found.los},
                                             {"llr", log_likelihood_ratio(tally, sprt, classic)},
                                             {"llr_logistic", log_likelihood_ratio(tally, sprt, pentanomial)},
                                             {"llr_normalized", log_likelihood_ratio(tally, sprt, normalized)}};
    for (const auto& [name, value] : ours) {
        if (row.contains(name)) EXPECT_NEAR(value, row[name].get<double>(), name.starts_with("llr") ? 0.01 : 0.001);
    }
}

TEST(Statistics, MatchTheReferenceValues) {
    SKIP_WITHOUT_TEST_DATA();
    const auto reference = nlohmann::json::parse(std::ifstream(testing::test_data() / "statistics.json"));
    for (const std::string section : {"pentanomial", "unpaired", "classic"}) {
        ASSERT_FALSE(reference.at(section).empty());
        for (const auto& row : reference[section])
            expect_reference_row(row, section == "classic" ? classic : pentanomial);
    }
}

TEST(Estimate, TakesItsVarianceFromThePairs) {
    // Pair scores of 1/2 and 1, fifty each: the mean is 3/4 and the deviation 1/4.
    const Tally tally = of_pairs({0, 0, 50, 0, 50});
    const Estimate found = *estimate(tally, pentanomial);
    EXPECT_DOUBLE_EQ(found.lower95, 0.75 - 1.96 * 0.025);
    EXPECT_NEAR(found.elo, 400 * std::log10(3), 1e-9);
    EXPECT_NEAR(found.elo_error, 200 * std::log10(0.799 / 0.201 * 0.299 / 0.701), 1e-9);
    EXPECT_NEAR(*found.normalized_elo, 800 / std::log(10) / std::sqrt(2), 1e-9);
    EXPECT_DOUBLE_EQ(estimate(tally, classic)->standard_error, std::sqrt(0.75 * 0.25 / 200));
}

TEST(Estimate, CopesWithNoGamesAndWithNoVariety) {
    EXPECT_FALSE(estimate({}, pentanomial));
    for (const StatisticalModel model : {pentanomial, classic}) {
        const Estimate sweep = *estimate(of_pairs({0, 0, 0, 0, 9}), model);
        EXPECT_EQ(sweep.elo, INFINITY);
        EXPECT_EQ(sweep.elo_error, INFINITY);
        EXPECT_GT(sweep.los, 0.99);
        EXPECT_LT(sweep.lower95, 1);
        EXPECT_EQ(estimate(of_pairs({0, 0, 9, 0, 0}), model)->los, 0.5);
    }
}

TEST(Sprt, IsTheBinomialTestWhenNothingIsDrawn) {
    const Tally tally{.wins = 600, .losses = 500};
    const double p = score_from_elo(10);
    EXPECT_NEAR(log_likelihood_ratio(tally, {0, 10}, pentanomial), 600 * std::log(2 * p) + 500 * std::log(2 - 2 * p),
                1e-4);
}

TEST(Sprt, GivesTheKnownRatios) {
    const Sprt sprt{0, 5};
    const Tally few = of_pairs({10, 120, 260, 140, 15});
    EXPECT_NEAR(log_likelihood_ratio(few, sprt, pentanomial), 0.968, 0.005);
    EXPECT_NEAR(log_likelihood_ratio(few, sprt, normalized), 0.639, 0.005);
    const Tally many = of_pairs({120, 2300, 5100, 2450, 135});
    EXPECT_NEAR(log_likelihood_ratio(many, sprt, pentanomial), 1.743, 0.005);
    EXPECT_NEAR(log_likelihood_ratio(many, sprt, normalized), 2.756, 0.005);
    const Tally unpaired{.wins = 130, .draws = 270, .losses = 100};
    EXPECT_NEAR(log_likelihood_ratio(unpaired, sprt, pentanomial), 0.827, 0.002);
    EXPECT_NEAR(log_likelihood_ratio(unpaired, sprt, classic), 0.8325, 0.002);
}

TEST(Sprt, ModelsAgreeOverManyGames) {
    const Tally tally{.wins = 25'500, .draws = 50'000, .losses = 24'500};
    const double llr = log_likelihood_ratio(tally, {0, 2}, pentanomial);
    EXPECT_NEAR(log_likelihood_ratio(tally, {0, 2}, classic), llr, 0.01);
    // With half the games drawn, normalized Elo is larger by the root of 2.
    EXPECT_NEAR(log_likelihood_ratio(tally, {0, 2 * std::sqrt(2)}, normalized), llr, 0.01);
}

TEST(Sprt, IsFiniteAndMirroredForAnyTally) {
    for (int shape = 1; shape < 243; ++shape) {
        Tally tally;
        Tally mirrored;
        for (int i = 0, digits = shape; i < 5; ++i, digits /= 3) {
            tally.pairs[i] = mirrored.pairs[4 - i] = std::array{0, 1, 1'000'000}[digits % 3];
        }
        for (const auto& [elo0, elo1] : {std::pair(0.0, 5.0), {-3.0, 1.0}, {100.0, 400.0}, {-2000.0, 2000.0}}) {
            for (const StatisticalModel model : {pentanomial, normalized}) {
                const double llr = log_likelihood_ratio(tally, {elo0, elo1}, model);
                ASSERT_TRUE(std::isfinite(llr)) << shape << ' ' << elo0 << ' ' << to_string(model);
                ASSERT_NEAR(log_likelihood_ratio(mirrored, {-elo1, -elo0}, model), -llr, 0.01 + 1e-4 * std::abs(llr))
                    << shape << ' ' << elo0 << ' ' << to_string(model);
            }
        }
    }
}

TEST(Sprt, ExpectsFewerGamesAsABoundComesNear) {
    const Sprt sprt;
    const double at_start = expected_games_left({}, sprt, pentanomial);
    EXPECT_EQ(at_start, expected_games(sprt, pentanomial).midway);
    EXPECT_LT(expected_games_left(of_pairs({30, 400, 1000, 480, 40}), sprt, pentanomial), at_start / 10);
    EXPECT_EQ(expected_games_left(of_pairs({30, 400, 1000, 800, 40}), sprt, pentanomial), 0);
}

TEST(Verdict, FollowsFaultsThenTheSprtThenLower95) {
    const Tally better = of_pairs({0, 5, 10, 15, 0});
    EXPECT_EQ(judge(better, pentanomial, {}, false), Verdict::pass);
    EXPECT_EQ(judge(better, pentanomial, {}, true), Verdict::invalid);
    EXPECT_EQ(judge(better, pentanomial, Sprt{}, false), Verdict::inconclusive);
    EXPECT_EQ(judge(better, pentanomial, Sprt{-60, 60}, false), Verdict::pass);
    EXPECT_EQ(judge(better, pentanomial, Sprt{150, 300}, false), Verdict::fail);
    EXPECT_EQ(judge(of_pairs({0, 10, 10, 11, 0}), pentanomial, {}, false), Verdict::fail);
}

TEST(Verdict, NeedsThirtyPairsThatAreNotAllTied) {
    EXPECT_EQ(judge({}, pentanomial, {}, false), Verdict::inconclusive);
    EXPECT_EQ(judge(of_pairs({0, 0, 0, 0, 29}), pentanomial, {}, false), Verdict::inconclusive);
    EXPECT_EQ(judge(of_pairs({0, 0, 99, 0, 0}), classic, {}, false), Verdict::inconclusive);
    EXPECT_EQ(judge({.wins = 59}, pentanomial, {}, false), Verdict::inconclusive);
    EXPECT_EQ(judge({.wins = 60}, pentanomial, {}, false), Verdict::pass);
    EXPECT_EQ(judge({.draws = 99}, pentanomial, {}, false), Verdict::inconclusive);
}

TEST(SearchStatistics, FollowTheirDefinitions) {
    SearchStatistics sums;
    sums.add_game(std::array{SearchSample{2, 100, 1.0, growth_per_ply(1, 10, 3, 90), 50.0},
                             SearchSample{4, 10'000, 9.0, 5.0, 80.0}, SearchSample{}});
    sums.add_game(std::array{SearchSample{3, 8, {}, {}, 100.0}});
    EXPECT_DOUBLE_EQ(*sums.nps(), 1010);
    EXPECT_DOUBLE_EQ(*sums.ebf(), (10 + 10 + 2) / 3.0);
    EXPECT_DOUBLE_EQ(*sums.local_ebf(), 4);
    EXPECT_DOUBLE_EQ(*sums.depth(), 3);
    EXPECT_DOUBLE_EQ(*sums.first_move_beta(), 85);
    EXPECT_EQ(sums.nodes(), 10'108U);
    EXPECT_EQ(sums.plies(), 4);
}

TEST(SearchStatistics, LeaveOutWhatWasNeverReported) {
    SearchStatistics sums;
    sums.add_game(std::array{SearchSample{}});
    EXPECT_FALSE(sums.nps() || sums.ebf() || sums.local_ebf() || sums.depth() || sums.first_move_beta() ||
                 sums.nodes());
    EXPECT_FALSE(growth_per_ply(5, 100, 5, 200));
}

TEST(Fit, WeighsPointsByTheirPrecision) {
    const Measured exact = *fit_slope(std::vector<FitPoint>{{3, {210, 10}}, {4, {280, 10}}, {5, {INFINITY, INFINITY}}});
    EXPECT_DOUBLE_EQ(exact.value, 70);
    EXPECT_DOUBLE_EQ(exact.error, 2);

    const Measured torn = *fit_slope(std::vector<FitPoint>{{1, {100, 1}}, {1, {50, 2}}});
    EXPECT_DOUBLE_EQ(torn.value, 90);
    EXPECT_NEAR(torn.error, 1.96 * 20, 1e-9);
    EXPECT_FALSE(fit_slope(std::vector<FitPoint>{{0, {10, 5}}}));
}

}  // namespace
}  // namespace assay::runner
