#include <gtest/gtest.h>

#include <cmath>

#include "search/move_picker.hpp"
#include "search/reductions.hpp"
#include "search/time_budget.hpp"
#include "search/transposition_table.hpp"
#include "search/voting.hpp"
#include "support/random_games.hpp"

namespace assay {
namespace {

using namespace std::chrono_literals;

TEST(TranspositionTable, GivesBackWhatWasStoredWithMatesRebased) {
    TranspositionTable tt(1);
    const Move move(Square::e2, Square::e4);
    tt.store(0x1234'5678'9abc'def0, 4, {move, mate_in(9), -37, 12, Bound::lower, true});
    const TTEntry entry = tt.probe(0x1234'5678'9abc'def0, 2);
    EXPECT_EQ(entry.move, move);
    EXPECT_EQ(entry.score, mate_in(7));
    EXPECT_EQ(entry.evaluation, -37);
    EXPECT_EQ(entry.depth, 12);
    EXPECT_EQ(entry.bound, Bound::lower);
    EXPECT_TRUE(entry.was_pv);
    EXPECT_EQ(tt.probe(0x1234'5678'9abc'def1, 2).bound, Bound::none);
    tt.clear();
    EXPECT_EQ(tt.probe(0x1234'5678'9abc'def0, 2).bound, Bound::none);
}

TEST(TranspositionTable, ReplacesShallowEntriesFirst) {
    TranspositionTable tt(1);
    tt.store(1, 0, {Move::none(), 5, 0, 20, Bound::exact, false});
    for (Key key = 2; key < 50; ++key) tt.store(key, 0, {Move::none(), 0, 0, 1, Bound::upper, false});
    EXPECT_EQ(tt.probe(1, 0).depth, 20);
    EXPECT_EQ(tt.probe(49, 0).depth, 1);
    EXPECT_EQ(tt.probe(2, 0).bound, Bound::none);
}

TEST(MovePicker, GivesEachLegalMoveOnceWhateverTheHints) {
    const auto history = std::make_unique<MoveHistory>();
    const QuietHistory quiet{
        history.get(), {&history->no_continuation, &history->no_continuation, &history->no_continuation}, 0};
    Random random(1);
    MoveList earlier = legal_moves(Position());
    testing::for_random_positions(40, [&](const Position& position) {
        const MoveList legal = legal_moves(position);
        if (legal.empty()) return;
        const auto hint = [&] {
            const MoveList& source = random.below(2) ? legal : earlier;
            return source[random.below(std::min<std::size_t>(source.size(), 12))];
        };
        const Move rewarded = legal[random.below(legal.size())];
        quiet.reward(position.piece_on(rewarded.from()), rewarded, static_cast<int>(random.below(4000)) - 2000);
        const Move hash_move = hint();
        MovePicker picker(position, hash_move, {hint(), hint(), hint()}, quiet);
        MoveList picked;
        while (const Move move = picker.next()) picked.push_back(move);
        ASSERT_TRUE(std::ranges::is_permutation(picked, legal)) << to_fen(position);
        if (legal.contains(hash_move)) {
            ASSERT_EQ(picked[0], hash_move);
        }
        earlier = legal;
    });
}

TEST(MovePicker, OrdersGoodCapturesRefutationsQuietMovesAndBadCaptures) {
    const auto history = std::make_unique<MoveHistory>();
    const QuietHistory quiet{
        history.get(), {&history->no_continuation, &history->no_continuation, &history->no_continuation}, 0};
    const Position position = parse_fen("7k/8/4p3/3p4/8/1n6/P7/1K1R4 w");
    const Move killer(Square::d1, Square::d2);
    const Move favourite(Square::d1, Square::g1);
    quiet.reward(Piece::white_rook, favourite, 500);
    MovePicker picker(position, Move::none(), {killer, Move::none(), Move::none()}, quiet);
    std::vector<Move> picked;
    while (const Move move = picker.next()) picked.push_back(move);
    EXPECT_EQ(picked[0], Move(Square::a2, Square::b3));
    EXPECT_EQ(picked[1], killer);
    EXPECT_EQ(picked[2], favourite);
    EXPECT_EQ(picked.back(), Move(Square::d1, Square::d5));
}

TEST(CorrectionHistory, CarriesOverToPositionsWithTheSameMinorPieces) {
    const auto corrections = std::make_unique<CorrectionHistory>();
    corrections->learn(parse_fen("r3k3/p1n5/8/8/8/8/P1B5/R3K3 w"), 200, 5);
    EXPECT_GT(corrections->correction(parse_fen("1r2k3/1pn5/8/8/8/8/1PB5/1R2K3 w")), 0);
    EXPECT_EQ(corrections->correction(parse_fen("1r2k3/1pn5/8/8/8/8/1P1B4/1R2K3 w")), 0);
}

SearchReport line_of(Square from, Score score, int depth) {
    return {.pv = {Move(from, Square::h8)}, .score = score, .depth = depth};
}

std::size_t elected(std::initializer_list<SearchReport> results) {
    return elect(results);
}

TEST(Voting, ThreadsThatAgreeOutvoteASlightlyBetterScore) {
    EXPECT_EQ(elected({line_of(Square::a1, 25, 10), line_of(Square::b2, 20, 10)}), 0U);
    EXPECT_EQ(elected({line_of(Square::a1, 25, 10), line_of(Square::b2, 20, 10), line_of(Square::b2, 20, 11)}), 2U);
    EXPECT_EQ(elected({line_of(Square::a1, 90, 10), line_of(Square::b2, 20, 10), line_of(Square::b2, 20, 11)}), 0U);
}

TEST(Voting, AHelperThatLagsHasNoSayUnlessItFoundAWin) {
    EXPECT_EQ(elected({line_of(Square::a1, -50, 10), line_of(Square::b2, 300, 9)}), 0U);
    EXPECT_EQ(elected({line_of(Square::a1, 900, 10), line_of(Square::b2, mate_in(9), 9)}), 1U);
    EXPECT_EQ(elected({line_of(Square::a1, mate_in(9), 12), line_of(Square::b2, mate_in(7), 9)}), 1U);
}

TEST(Reductions, IntegerLogarithmsAreClose) {
    for (int n = 1; n < 64; ++n) EXPECT_NEAR(scaled_logarithms[n], 1024 * std::log(n), 3) << n;
}

TEST(TimeBudget, NeverReachesTheFlag) {
    Random random(2);
    for (int trial = 0; trial < 2000; ++trial) {
        const GameClock clock{Milliseconds(random.below(20'000)) - 100ms, Milliseconds(random.below(3000)),
                              static_cast<int>(random.below(4))};
        const TimeBudget budget = allot_time(clock, 10ms, Milliseconds(random.below(50)));
        ASSERT_GE(budget.soft, 0ms);
        ASSERT_LE(budget.soft, budget.hard);
        ASSERT_LE(budget.hard, std::max(clock.remaining - 10ms, 0ms));
    }
    EXPECT_GT(allot_time({Milliseconds::max(), Milliseconds::max()}, 10ms, 0ms).soft, 1h);
}

TEST(LagMeter, FollowsTheTimeThatGoesMissing) {
    LagMeter meter;
    meter.finish_move({1000ms, 10ms}, 5, 100ms);
    meter.start_move({870ms, 10ms}, 6);
    EXPECT_EQ(meter.lag(), 40ms);
    meter.finish_move({870ms, 10ms}, 6, 80ms);
    meter.start_move({800ms, 10ms}, 7);
    EXPECT_EQ(meter.lag(), 30ms);
    // Another game's clock is no lag.
    meter.finish_move({800ms, 10ms}, 7, 0ms);
    meter.start_move({100ms, 10ms}, 1);
    EXPECT_EQ(meter.lag(), 30ms);
}

}  // namespace
}  // namespace assay
