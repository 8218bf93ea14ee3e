#include "search/difficulty.hpp"

#include <gtest/gtest.h>

namespace assay {
namespace {

constexpr Move king_pawn(Square::e2, Square::e4);
constexpr Move queen_pawn(Square::d2, Square::d4);
constexpr Move sicilian(Square::c7, Square::c5);
constexpr Move french(Square::e7, Square::e6);

TEST(Difficulty, GivesAnUnstableMoveMoreThanAnEasyOne) {
    EXPECT_LT(soft_limit_scale({.stable_iterations = 10, .best_move_effort = 0.95, .score_drop = 0}), 0.7);
    EXPECT_GT(soft_limit_scale({.stable_iterations = 0, .best_move_effort = 0.4, .score_drop = 30}), 2.0);
}

TEST(Difficulty, EachSignOfTroubleEarnsTime) {
    const double ordinary = soft_limit_scale({});
    EXPECT_GT(soft_limit_scale({.stable_iterations = 0}), ordinary);
    EXPECT_GT(soft_limit_scale({.best_move_effort = 0.5}), ordinary);
    EXPECT_GT(soft_limit_scale({.score_drop = 20}), ordinary);
    EXPECT_GT(soft_limit_scale({.swing = 20}), ordinary);
    EXPECT_GT(soft_limit_scale({.relative_depth = 0.9}), ordinary);
    EXPECT_GT(soft_limit_scale({.disappointment = 50}), ordinary);
    EXPECT_GT(soft_limit_scale({.men = 8}), ordinary);
}

TEST(Difficulty, PeaksBetweenALevelGameAndAWonOneForEitherSide) {
    const double narrow_lead = soft_limit_scale({.score = 130});
    EXPECT_GT(narrow_lead, soft_limit_scale({.score = 0}));
    EXPECT_GT(narrow_lead, soft_limit_scale({.score = 600}));
    EXPECT_EQ(narrow_lead, soft_limit_scale({.score = -130}));
}

TEST(Difficulty, StaysInBoundsAtTheExtremes) {
    EXPECT_LT(soft_limit_scale({0, 0, mate_score, mate_score, 0.01, -mate_score, mate_score, 3}), 9.1);
    EXPECT_GT(soft_limit_scale({max_ply, 1, -mate_score, 0, 100, mate_score, -mate_score, 32}), 0.11);
    EXPECT_GT(soft_limit_scale({.score = 0}), 0.5);
    EXPECT_EQ(soft_limit_scale({.score = mate_score, .disappointment = mate_score}),
              soft_limit_scale({.score = 300, .disappointment = 200}));
}

TEST(DifficultyMeter, CountsAsStableOnlyTheSameMoveAndReply) {
    DifficultyMeter meter(Position(), 0);
    const auto stability_after = [&](Move best, Move reply) {
        return meter.add({.pv = {best, reply}, .depth = 1}, 1, 2).stable_iterations;
    };
    EXPECT_EQ(stability_after(king_pawn, sicilian), 0);
    EXPECT_EQ(stability_after(king_pawn, sicilian), 1);
    EXPECT_EQ(stability_after(king_pawn, french), 0);
    EXPECT_EQ(stability_after(king_pawn, french), 1);
    EXPECT_EQ(stability_after(queen_pawn, french), 0);
}

TEST(DifficultyMeter, MeasuresAFallFromTheFirstIteration) {
    DifficultyMeter meter(Position(), 20);
    const Difficulty first = meter.add({.pv = {king_pawn}, .score = 90, .depth = 1}, 10, 40);
    EXPECT_EQ(first.score_drop, 0);
    EXPECT_EQ(first.swing, 0);
    EXPECT_EQ(first.men, 32);

    const Difficulty second = meter.add({.pv = {king_pawn}, .score = -30, .depth = 12}, 15'000, 20'000);
    EXPECT_EQ(second.score_drop, 120);
    EXPECT_EQ(second.swing, 40);
    EXPECT_EQ(second.disappointment, 50);
    EXPECT_EQ(second.best_move_effort, 0.75);
    EXPECT_NEAR(second.relative_depth, 1, 0.05);
}

}  // namespace
}  // namespace assay
