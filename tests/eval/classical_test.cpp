#include <gmock/gmock.h>

#include <set>

#include "eval/breakdown.hpp"
#include "eval/classical/classical.hpp"
#include "eval/classical/trace.hpp"
#include "eval/known_endings.hpp"
#include "eval/symmetry.hpp"
#include "support/random_games.hpp"

namespace assay::classical {
namespace {

using testing::mirrored;
using testing::with_colours_swapped;
using testing::without_castling;

/// Long enough to reach the endings.
void for_whole_random_games(std::uint64_t games, auto visit) {
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        const Game game = testing::random_game(seed, 400);
        for (const Position& position : game.positions()) visit(position);
    }
}

Score score_of(std::string_view fen) {
    return Evaluator().evaluate(parse_fen(fen));
}

int white_earns(std::string_view fen, int weight) {
    return trace(parse_fen(fen)).times[Colour::white][weight];
}

TEST(Classical, WeightKeepsBothHalvesThroughArithmetic) {
    const Weight sum = Weight(-3, 7) * -5 + Weight(-20, 1) - Weight(4, -9000);
    EXPECT_EQ(sum.middlegame(), -9);
    EXPECT_EQ(sum.endgame(), 8966);
}

TEST(Classical, NeitherSwappingColoursNorMirroringChangesTheScore) {
    Evaluator evaluator;
    for_whole_random_games(60, [&](const Position& position) {
        ASSERT_EQ(evaluator.evaluate(position), evaluator.evaluate(with_colours_swapped(position))) << to_fen(position);
        ASSERT_EQ(evaluator.evaluate(without_castling(position)), evaluator.evaluate(mirrored(position)))
            << to_fen(position);
    });
}

TEST(Classical, HashedEvaluationEqualsTheUnhashedTrace) {
    PawnTable table;
    for_whole_random_games(40, [&](const Position& position) {
        const Score for_white = trace(position).score;
        ASSERT_EQ(evaluate(position, table), position.side_to_move() == Colour::white ? for_white : -for_white)
            << to_fen(position);
    });
}

TEST(Classical, FamilySharesAddUpToTheScore) {
    Evaluator evaluator;
    for_whole_random_games(10, [&](const Position& position) {
        Score total = 0;
        for (const FamilyShare& family : break_down(position)) total += family.share;
        ASSERT_EQ(position.side_to_move() == Colour::white ? total : -total, evaluator.evaluate(position))
            << to_fen(position);
    });
}

TEST(Classical, DescriptionNamesEveryFamily) {
    Evaluator evaluator;
    const std::string text = describe_evaluation(Position(), evaluator);
    for (const std::string_view family : family_names) EXPECT_THAT(text, ::testing::HasSubstr(std::string(family)));
    EXPECT_THAT(text, ::testing::HasSubstr("Evaluation (classical)"));
}

TEST(Classical, TheLargestLeadStaysInRangeAndKeepsItsSign) {
    for (const char* fen : {"7k/6pp/8/QQQ5/QQQ5/QQQ5/2BBNN2/KRR5 w", "7k/8/8/QQQ5/QQQ5/QQ1Q4/2BBNN2/1KRR4 w"}) {
        const Position position = parse_fen(fen);
        EXPECT_GT(Evaluator().evaluate(position), 5000);
        EXPECT_LT(Evaluator().evaluate(position), max_evaluation);
    }
}

TEST(Classical, TermsFireOnTheirPatternsOnly) {
    struct Pattern {
        int weight;
        const char* present;
        const char* absent;
    };
    const Pattern patterns[] = {
        {term::bishop_pair(), "4k3/p7/8/8/8/8/8/2B1KB2 w", "4k3/p7/8/8/8/4B3/8/2B1K3 w"},
        {term::imbalance(0), "4kb2/p7/8/8/8/8/8/R3K3 w", "4kr2/p7/8/8/8/8/8/R3K3 w"},
        {term::imbalance(2), "r3k2r/8/8/8/8/8/8/3QK3 w", "r3k3/8/8/8/8/8/8/3QK3 w"},
        {term::doubled_pawn(2), "4k3/8/8/8/2P5/8/2P5/4K3 w", "4k3/8/8/8/3P4/8/2P5/4K3 w"},
        {term::isolated_pawn(1, 3), "4k3/8/8/8/3P4/8/1P6/4K3 w", "4k3/8/8/8/3P4/2P5/8/4K3 w"},
        {term::backward_pawn(1), "4k3/8/8/2p5/2P5/3P4/8/4K3 w", "4k3/8/8/2p5/2P5/3P4/4P3/4K3 w"},
        {term::phalanx_pawn(3), "4k3/8/8/8/2PP4/8/8/4K3 w", "4k3/8/8/8/2P1P3/8/8/4K3 w"},
        {term::pawn_lever(4), "4k3/8/3p4/2P5/8/8/8/4K3 w", "4k3/3p4/8/2P5/8/8/8/4K3 w"},
        {term::passer(4), "4k3/8/4p3/2P5/8/8/8/4K3 w", "4k3/3p4/8/2P5/8/8/8/4K3 w"},
        {term::candidate_passer(3), "4k3/1p6/8/8/2P5/1P6/8/4K3 w", "4k3/1p1p4/8/8/2P5/1P6/8/4K3 w"},
        {term::hidden_passer(5), "4k3/p7/P7/1P6/8/8/8/4K3 w", "4k3/pp6/P7/1P6/8/8/8/4K3 w"},
        {term::passer_advance(0, 4), "4k3/8/2n5/2P5/8/8/8/4K3 w", "4k3/2n5/8/2P5/8/8/8/4K3 w"},
        {term::passer_unstoppable(), "4k3/7p/8/P7/8/8/8/4K3 w", "4k3/7p/8/P7/8/8/8/4K3 b"},
        {term::outpost(0, 1), "4k3/8/3p4/3N4/4P3/8/8/4K3 w", "4k3/2p5/3p4/3N4/4P3/8/8/4K3 w"},
        {term::bishop_long_diagonal(), "4k3/8/8/3p4/8/8/6B1/4K3 w", "4k3/8/8/8/4p3/8/6B1/4K3 w"},
        {term::passer_rook_behind(0), "4k3/8/8/P7/8/8/8/R3K3 w", "4k3/8/8/P7/8/N7/8/R3K3 w"},
        {term::queen_harassed(0), "4k3/8/8/3q4/8/8/8/1N2K3 w", "4k3/8/8/3q4/8/8/8/N3K3 w"},
        {term::trapped_bishop(), "4k3/B1p5/1p6/8/8/8/8/4K3 w", "4k3/Bpp5/8/8/8/8/8/4K3 w"},
        {term::blocked_bishop(), "4k3/8/8/8/8/3N4/3P4/2B1K3 w", "4k3/8/8/8/8/2N5/3P4/2B1K3 w"},
        {term::trapped_rook(1), "4k3/8/8/8/8/8/5PPP/5K1R w", "4k3/8/8/8/8/8/5PPP/5RK1 w"},
        {term::rook_file(0), "4k3/1p6/8/8/8/8/8/R3K3 w", "4k3/p7/8/8/8/8/8/R3K3 w"},
        {term::rook_file(1), "4k3/p7/8/8/8/8/8/R3K3 w", "4k3/p7/8/8/8/8/P7/R3K3 w"},
        {term::rook_on_seventh(), "4k3/R7/8/8/8/8/8/4K3 w", "8/R7/4k3/8/8/8/8/4K3 w"},
        {term::rook_mobility(14), "7k/8/8/8/R7/8/R7/4K3 w", "7k/8/8/8/R7/8/N7/4K3 w"},
        {term::threat_to_move(0, 3), "4k3/8/8/3r4/4P3/8/8/4K3 w", "4k3/8/8/3r4/4P3/8/8/4K3 b"},
        {term::hanging_piece(0), "4k3/8/8/n7/8/8/8/R3K3 b", "4k3/8/1p6/n7/8/8/8/R3K3 b"},
        {term::pin(1), "4k3/8/2n5/1B6/8/8/8/4K3 w", "4k3/3p4/2n5/1B6/8/8/8/4K3 w"},
        {term::shelter(3, 1), "4k3/8/8/8/8/8/5PPP/6K1 w", "4k3/8/8/8/8/6P1/5P1P/6K1 w"},
        {term::blocked_storm(2), "4k3/8/8/8/8/7p/5PPP/6K1 w", "4k3/8/8/8/7p/8/5PPP/6K1 w"},
        {term::danger_safe_check(2), "6k1/5ppp/8/8/8/8/8/R3K2Q w", "5rk1/5ppp/8/8/8/8/8/R3K2Q w"},
        {term::scale_opposite_bishops(0), "2b1k3/8/8/8/8/8/P7/2B1K3 w", "4kb2/8/8/8/8/8/P7/2B1K3 w"},
        {term::scale_rook_ending(1), "4k3/r7/8/4P3/8/8/8/4K2R w", "k7/r7/8/4P3/8/8/8/4K2R w"},
        {term::scale_no_pawns(2), "4k3/r7/8/8/8/8/8/2B1K2R w", "4k3/r7/8/8/8/8/8/1NB1K2R w"},
    };
    for (const auto& [weight, present, absent] : patterns) {
        EXPECT_GT(white_earns(present, weight), 0) << term_of(weight).name;
        EXPECT_EQ(white_earns(absent, weight), 0) << term_of(weight).name;
    }
}

TEST(Classical, EveryTermIsUsed) {
    std::set<std::string_view> unused;
    for (const Term& term : terms) unused.insert(term.name);
    const auto strike = [&](const Position& position) {
        const Trace traced = trace(position);
        for (int i = 0; i < weight_count; ++i) {
            if (traced.times[Colour::white][i] || traced.times[Colour::black][i]) unused.erase(term_of(i).name);
        }
    };
    for_whole_random_games(30, strike);
    strike(parse_fen("4k3/r7/8/4P3/8/8/8/4K2R w"));
    strike(parse_fen("4k3/p6p/P7/1P6/8/8/8/4K3 w"));
    EXPECT_THAT(unused, ::testing::IsEmpty());
}

TEST(Classical, LeadsThatCannotWinAreScaledDown) {
    const Score winning = score_of("4k3/r7/8/8/8/8/1P6/2B1K2R w");
    EXPECT_LT(3 * score_of("4k3/r7/8/8/8/8/8/2B1K2R w"), winning);
    EXPECT_LT(3 * score_of("4k3/p7/8/8/8/8/8/2B1K3 w"), winning);
}

TEST(KnownEndings, DeadDrawsScoreZero) {
    for (const char* fen : {"8/8/4k3/8/8/2B5/8/4K3 w", "8/8/4k3/8/8/2NN4/8/4K3 w", "8/3n4/4k3/8/8/2B1K3/8/8 w",
                            "k7/8/8/P7/8/2B5/8/4K3 w", "4k3/4P3/4K3/8/8/8/8/8 b", "k7/2Q5/8/8/8/8/8/4K3 b"}) {
        EXPECT_EQ(score_of(fen), draw_score) << fen;
    }
}

TEST(KnownEndings, KpkIsExactAndPromotionIsProgress) {
    EXPECT_EQ(score_of("8/4k3/8/4K3/4P3/8/8/8 w"), draw_score);
    EXPECT_LT(score_of("8/4k3/8/4K3/4P3/8/8/8 b"), -500);
    EXPECT_LT(score_of("4Q3/k7/8/4K3/8/8/8/8 b"), score_of("8/k3P3/8/4K3/8/8/8/8 b"));
}

TEST(KnownEndings, TheBareKingIsDrivenToTheRightCorner) {
    EXPECT_GT(score_of("k7/8/2K5/8/8/8/8/7R w"), score_of("8/8/2K5/4k3/8/8/8/7R w"));
    EXPECT_GT(score_of("k7/8/2K5/8/8/8/8/7R w"), score_of("k7/8/8/8/8/5K2/8/7R w"));
    const Score middle = score_of("3k4/8/3K4/8/3N4/8/8/5B2 w");
    EXPECT_GT(score_of("k7/8/1K6/8/3N4/8/8/5B2 w"), middle);
    EXPECT_LT(score_of("7k/8/6K1/8/3N4/8/8/5B2 w"), middle);
}

}  // namespace
}  // namespace assay::classical
