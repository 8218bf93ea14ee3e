#include <gmock/gmock.h>

#include <set>

#include "lab/corpus/games.hpp"
#include "lab/run_lab.hpp"
#include "lab/suites/miner.hpp"
#include "notation/coordinates.hpp"
#include "notation/fen.hpp"
#include "support/scratch_folder.hpp"

namespace assay::lab {
namespace {

testing::LabRun make_small_pool(const std::string& path, const std::string& plies, const std::string& threads) {
    return testing::run_lab({"pool", "--out", path, "--lines", "8", "--plies", plies, "--depth", "2", "--verify", "200",
                             "--threads", threads});
}

bool wants_any(const Puzzle& /*puzzle*/) {
    return true;
}

TEST(PoolCommand, MakesDistinctLinesWhateverTheThreads) {
    const testing::ScratchFolder folder;
    ASSERT_EQ(make_small_pool(folder / "one.pgn", "6", "1").status, 0);
    ASSERT_EQ(make_small_pool(folder / "two.pgn", "6", "2").status, 0);
    EXPECT_EQ(testing::read_file(folder / "one.pgn"), testing::read_file(folder / "two.pgn"));
    std::ostringstream warnings;
    std::set<Key> ends;
    for (const Game& game : read_games({{folder / "one.pgn"}}, 100, warnings)) {
        EXPECT_EQ(game.moves().size(), 6U);
        ends.insert(game.position().key());
    }
    EXPECT_EQ(ends.size(), 8U);
}

TEST(PoolCommand, UnbalancedLinesLeaveTheSideToMoveAhead) {
    const testing::ScratchFolder folder;
    const auto make = [&folder](const std::string& threads) {
        return testing::run_lab({"pool", "--out", folder / threads, "--lines", "12", "--plies", "6", "--depth", "2",
                                 "--verify", "800", "--advantage", "250-450", "--siblings", "2", "--threads", threads});
    };
    ASSERT_EQ(make("1").status, 0);
    ASSERT_EQ(make("2").status, 0);
    EXPECT_EQ(testing::read_file(folder / "1"), testing::read_file(folder / "2"));
    std::ostringstream warnings;
    std::set<Key> ends;
    std::multiset<Key> stems;
    Searcher searcher;
    for (const Game& game : read_games({{folder / "1"}}, 100, warnings)) {
        ASSERT_EQ(game.moves().size(), 6U);
        ends.insert(game.position().key());
        stems.insert(game.positions()[5].key());
        EXPECT_LE(stems.count(game.positions()[5].key()), 2U);
        EXPECT_GT(searcher.search(game, {.nodes = 2000}, {}, {}).score, 100);
    }
    EXPECT_EQ(ends.size(), 12U);
    EXPECT_THAT(testing::run_lab({"pool", "--out", folder / "3", "--advantage", "90-10"}).progress,
                ::testing::HasSubstr("--advantage 90-10: must be"));
}

TEST(PoolCommand, SaysWhenThereAreTooFewLines) {
    const testing::ScratchFolder folder;
    const auto run = make_small_pool(folder / "pool.pgn", "1", "1");
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.progress, ::testing::HasSubstr("distinct lines"));
}

TEST(PuzzleMiner, KeepsAForkAndRejectsAQuietPosition) {
    PuzzleMiner miner({{}, 5000, 40'000, 70});
    const std::optional<Puzzle> fork = miner.screen(parse_fen("q3k3/pp3ppp/8/3N4/8/8/PP3PPP/5RK1 w"), wants_any);
    ASSERT_TRUE(fork);
    EXPECT_EQ(to_coordinates(fork->best_move), "d5c7");
    EXPECT_EQ(fork->grade, Grade::ringer);
    EXPECT_TRUE(miner.verify(*fork));
    EXPECT_FALSE(miner.verify({fork->position, Move(Square::a2, Square::a3), Grade::ringer, 1}));
    EXPECT_FALSE(miner.screen(Position(), wants_any));
}

TEST(SuitesCommand, MinesTheMoveThatTurnedAGame) {
    const testing::ScratchFolder folder;
    const auto games = folder.write("game.pgn",
                                    "[FEN \"r3k3/pp1n1ppp/8/8/8/2N5/PP3PPP/5RK1 w - - 0 1\"]\n\n"
                                    "1. Nd5 Nb6 2. Nc7+ Kd7 3. Nxa8 Nxa8 4. Rd1+ Ke6 5. Kf1 Nb6 *\n");
    const auto run = testing::run_lab(
        {"suites", games, "--out", folder / "suites", "--size", "1", "--screen", "5000", "--verify", "40000"});
    EXPECT_EQ(run.out, "RINGERS=1 CONFIDENT=0 HARD=0\n");
    EXPECT_THAT(run.progress, ::testing::HasSubstr("ran out"));
    EXPECT_THAT(testing::read_file(folder / "suites/ringers.epd"), ::testing::HasSubstr("bm Nc7+;"));
}

TEST(PuzzleMiner, LooksWhereThePlayersOwnScoresJumped) {
    const testing::ScratchFolder folder;
    const auto points_in = [&](const std::string& view, const std::string& moves) {
        std::ostringstream warnings;
        const auto file = folder.write("game.pgn", "[ScorePOV \"" + view + "\"]\n\n" + moves + " *\n");
        std::vector<int> move_numbers;
        PuzzleMiner miner({Evaluator(), 100, 100, 70});
        for (const Position& point : miner.turning_points(read_games({{file}}, 1, warnings).front())) {
            move_numbers.push_back(point.fullmove_number() * (point.side_to_move() == Colour::white ? 1 : -1));
        }
        return move_numbers;
    };
    // The last jump comes in a game that is no longer level.
    EXPECT_EQ(points_in("mover", "1. e4 {+0.20/9} e5 {-0.20/9} 2. d4 {+0.20/9} d5 {+2.50/9} 3. c4 {+3.00/9}"),
              (std::vector{2, -2}));
    EXPECT_EQ(points_in("white", "1. e4 {+0.20/9} e5 {+1.20/9} 2. d4 {+2.50/9} d5 {+2.50/9}"), (std::vector{-1, 2}));
}

}  // namespace
}  // namespace assay::lab
