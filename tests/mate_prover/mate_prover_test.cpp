#include "search/mate_prover.hpp"

#include <gtest/gtest.h>

#include <fstream>

#include "board/movegen.hpp"
#include "board/random.hpp"
#include "notation/coordinates.hpp"
#include "notation/fen.hpp"
#include "support/test_data.hpp"

namespace assay {
namespace {

/// The length in moves of the mate proved, or 0. Checks that the line is legal and ends in mate.
int proved_length(Game game, const MateQuery& query) {
    const std::vector<Move> pv = prove_mate(game, query).pv;
    if (pv.empty()) return 0;
    for (const Move move : pv) {
        EXPECT_TRUE(is_legal(game.position(), move));
        game.play(move);
    }
    EXPECT_EQ(game.end(), GameEnd::checkmate) << to_fen(game.start());
    return static_cast<int>(pv.size() + 1) / 2;
}

int proved_length(std::string_view fen, int max_moves) {
    return proved_length(Game(parse_fen(fen)), {max_moves});
}

/// The definition of a forced mate, with nothing clever in it.
bool is_forced_mate(Game& game, int plies) {
    if (const auto end = game.end()) return end == GameEnd::checkmate && plies % 2 == 0;
    if (plies == 0) return false;
    const auto still_mates = [&](Move move) {
        game.play(move);
        const bool mates = is_forced_mate(game, plies - 1);
        game.undo();
        return mates;
    };
    const MoveList moves = legal_moves(game.position());
    return plies % 2 ? std::ranges::any_of(moves, still_mates) : std::ranges::all_of(moves, still_mates);
}

void expect_suite_solved(int longest, int every) {
    std::ifstream suite(testing::test_data() / "suites/mate.epd");
    int solved = 0;
    int number = 0;
    for (std::string line; std::getline(suite, line); ++number) {
        const int moves = std::stoi(line.substr(line.find("dm ") + 3));
        if (moves > longest || number % every != 0) continue;
        EXPECT_EQ(proved_length(line.substr(0, line.find(" acn")), moves), moves) << line;
        ++solved;
    }
    EXPECT_GT(solved, 0);
}

constexpr std::string_view rook_mate_in_two = "k7/8/2K5/8/8/8/8/7R w";

TEST(MateProver, FindsTheShortestMate) {
    EXPECT_EQ(proved_length("7k/8/6K1/8/8/8/8/R7 w", 5), 1);
    EXPECT_EQ(proved_length(rook_mate_in_two, 5), 2);
    EXPECT_EQ(proved_length("8/5P1k/5K2/8/8/8/8/8 w", 3), 2) << "only a rook avoids stalemate";
}

TEST(MateProver, RefutesWhatIsNoMate) {
    EXPECT_EQ(proved_length(rook_mate_in_two, 1), 0);
    EXPECT_EQ(proved_length("k7/2Q5/1K6/8/8/8/8/8 b", 2), 0) << "stalemate at the root";
    EXPECT_EQ(prove_mate(Game(), {3}).refuted_moves, 3);
}

TEST(MateProver, KnowsTheFiftyMoveRule) {
    EXPECT_EQ(proved_length("7k/8/6K1/8/8/8/8/R7 w - - 99 80", 3), 1);
    EXPECT_EQ(proved_length(std::string(rook_mate_in_two) + " - - 97 80", 3), 2);
    EXPECT_EQ(proved_length(std::string(rook_mate_in_two) + " - - 98 80", 3), 0);
}

TEST(MateProver, AvoidsAThirdRepetition) {
    Game game(parse_fen("k7/8/1K6/8/8/8/8/7R b"));
    for (const char* move : {"a8b8", "b6c6", "b8a8", "c6b6", "a8b8", "b6c6", "b8a8"}) {
        game.play(parse_coordinates(game.position(), move));
    }
    const MateQuery king_back{2, {parse_coordinates(game.position(), "c6b6")}};
    EXPECT_EQ(proved_length(game, king_back), 0);
    EXPECT_EQ(proved_length(Game(game.position()), king_back), 2);
}

TEST(MateProver, HonoursRootMovesAndLimits) {
    const Game game(parse_fen("7k/8/6K1/8/8/8/8/R7 w"));
    EXPECT_EQ(proved_length(game, {3, {Move(Square::a1, Square::b1)}}), 2);
    EXPECT_EQ(prove_mate(Game(), {20, {}, 5000}).nodes, 5000);
    const MateProof stopped = prove_mate(Game(), {.max_moves = 20, .should_stop = [] { return true; }});
    EXPECT_LT(stopped.nodes, 5000);
    EXPECT_TRUE(stopped.pv.empty());
}

TEST(MateProver, AgreesWithPlainMinimax) {
    Random random(7);
    int mates = 0;
    for (int trial = 0; trial < 60; ++trial) {
        Game game(parse_fen("6k1/5pp1/8/3n4/8/2Q5/1B6/K3R3 w - - 88 1"));
        for (std::uint64_t plies = 2 * random.below(6); plies > 0 && !game.end(); --plies) {
            const MoveList moves = legal_moves(game.position());
            game.play(moves[random.below(moves.size())]);
        }
        if (game.end()) continue;
        const int expected = is_forced_mate(game, 1) ? 1 : is_forced_mate(game, 3) ? 2 : 0;
        EXPECT_EQ(proved_length(game, {2}), expected) << to_fen(game.position());
        mates += expected == 2;
    }
    EXPECT_GT(mates, 0);
}

TEST(MateProver, SolvesASampleOfTheSuite) {
    SKIP_WITHOUT_TEST_DATA();
    expect_suite_solved(4, 10);
}

// Run it with --gtest_also_run_disabled_tests after changing the prover.
TEST(MateProver, DISABLED_SolvesTheWholeSuite) {
    SKIP_WITHOUT_TEST_DATA();
    expect_suite_solved(5, 1);
}

}  // namespace
}  // namespace assay
