#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <set>

#include "games.hpp"
#include "run_lab.hpp"
#include "support/scratch_folder.hpp"
#include "support/small_file.hpp"

namespace assay::lab {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

/// En passant, an underpromotion, and Chess960 castling: once with the king staying put, once changing places.
constexpr std::string_view chess960_game =
    "[Variant \"Chess960\"]\n[FEN \"1rk5/P6p/8/6P1/8/8/8/5KR1 b Gb - 3 20\"]\n[ScorePOV \"mover\"]\n\n"
    "20... h5 {-0.10/9} 21. gxh6 {+0.20/9} O-O-O {+0.01/9} 22. O-O {+3.00/9} Kc7 {-M4/9} 23. a8=R {+M3/9} 1-0\n";

struct Export : ::testing::Test {
    /// Returns what was written.
    std::string exported(std::string_view input, const std::string& format, std::vector<std::string> more = {}) {
        std::filesystem::remove(folder / "out");
        more.insert(more.begin(), {"export", folder.write("in", input), "--format", format, "--out", folder / "out"});
        run = testing::run_lab(more);
        return testing::read_file(folder / "out");
    }

    static std::string hex(std::string_view bytes) {
        return fmt::format("{:02x}", fmt::join(std::vector<std::uint8_t>(bytes.begin(), bytes.end()), ""));
    }

    const testing::ScratchFolder folder;
    testing::LabRun run{};
};

TEST_F(Export, ViriformatHoldsEveryMoveWithWhitesScore) {
    EXPECT_EQ(hex(exported(chess960_game, "viriformat")),
              "6000000040008106"                  // occupied
              "6500e80d000000000000000000000000"  // men
              "c003140000000200"                  // Black to move, the counters, White wins
              "f7090a00e64b14007a8effff85812c01"  // h5, gxh6, O-O-O, O-O
              "ba0c007d30ee007d00000000");        // Kc7, a8=R, the end
    EXPECT_THAT(run.out, HasSubstr(": 6 positions in 1 game\n"));
}

TEST_F(Export, ViriformatStartsAgainAfterAMoveWithoutAScore) {
    const std::string bytes =
        exported("[ScorePOV \"white\"]\n\n1. e4 {book} a6 {+0.50/9} 2. e5 {+0.40/9} d5 3. d4 {+0.30/9} c5 1/2-1/2\n",
                 "viriformat");
    EXPECT_THAT(run.out, HasSubstr(": 3 positions in 2 games\n"));
    ASSERT_EQ(bytes.size(), 2 * (32 + 4) + 3 * 4);
    // The second starts with White to move, en passant on d6, at move 3.
    EXPECT_EQ(hex(bytes.substr(44 + 24)), "2b00030000000100cb061e0000000000");
}

TEST_F(Export, BulletSeesQuietPositionsFromTheSideToMove) {
    const std::string bytes = exported(chess960_game, "bullet");
    ASSERT_EQ(bytes.size(), 3 * 32);
    EXPECT_EQ(hex(bytes.substr(0, 32)), "06810040000000605308d80b000000000000000000000000f6ff000205000000");
    EXPECT_EQ(hex(bytes.substr(64)), "600000000080010c3500bd000000000000000000000000002c01020502000000");
}

TEST_F(Export, TextHasQuietPositionsInWhitesViewAndReadsBack) {
    const std::string text = exported(chess960_game, "text");
    EXPECT_EQ(text,
              "1rk5/P6p/8/6P1/8/8/8/5KR1 b Gb - 3 20 | 10 | 1.0\n"
              "1rk5/P7/7P/8/8/8/8/5KR1 b Gb - 0 21 | -1 | 1.0\n"
              "2kr4/P7/7P/8/8/8/8/5KR1 w G - 1 22 | 300 | 1.0\n");
    EXPECT_THAT(exported(text, "text"), StartsWith(text.substr(0, text.find('\n'))));
}

TEST_F(Export, KeepsWhatDataKeepsAndReadsItsFiles) {
    const std::string games = testing::scored_games(10);
    const auto labelled_boards = [](const std::string& text) {
        std::set<std::string> found;
        std::istringstream lines(text);
        for (std::string line; std::getline(lines, line);)
            found.insert(line.substr(0, line.find(' ') + 2) +
                         line.substr(line.find('|'), line.rfind('|') - line.find('|')));
        return found;
    };
    const std::set<std::string> direct = labelled_boards(exported(games, "text"));
    ASSERT_GT(direct.size(), 100);
    ASSERT_EQ(testing::run_lab({"data", folder / "in", "--horizon", "0", "--out", folder / "data.bin"}).status, 0);
    EXPECT_EQ(labelled_boards(exported(testing::read_file(folder / "data.bin"), "text")), direct);
}

TEST_F(Export, CompressesByName) {
    const std::string text = exported(chess960_game, "text");
    ASSERT_EQ(testing::run_lab({"export", folder / "in", "--format", "text", "--out", folder / "out.gz"}).status, 0);
    EXPECT_THAT(testing::read_file(folder / "out.gz"), StartsWith("\x1f\x8b"));
    EXPECT_EQ(runner::read_small_file(folder / "out.gz"), text);
}

TEST_F(Export, WritesNothingThatItWouldHaveToGuess) {
    const std::tuple<std::string, const char*, const char*> cases[] = {
        {std::string(start_fen) + " | 20 | 0.5\n", "viriformat", "has single positions"},
        {"1. e4 e5 1-0\n", "viriformat", "no position has a score"},
        {"1. e4 {+0.20/9} e5 {-0.20/9} 1-0\n", "bullet", "Give --scores white or --scores mover"},
        {std::string(chess960_game), "binpack", "must be one of viriformat, bullet, text"}};
    for (const auto& [input, format, complaint] : cases) {
        exported(input, format);
        EXPECT_EQ(run.status, 2);
        EXPECT_THAT(run.progress, HasSubstr(complaint));
        EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
    }
}

TEST_F(Export, TheViewOfUntaggedScoresIsRecognisedOrStated) {
    const std::string expected = exported(testing::scored_games(30), "text");
    ASSERT_FALSE(expected.empty());
    for (const auto& [view, name, other] :
         {std::tuple(ScoreView::white, "white", "mover"), {ScoreView::mover, "mover", "white"}}) {
        const std::string games = testing::scored_games(30, false, view);
        EXPECT_TRUE(exported(games, "text") == expected) << name;
        EXPECT_THAT(run.progress, HasSubstr(std::string("reading with --scores ") + name));
        EXPECT_TRUE(exported(games, "text", {"--scores", name}) == expected) << name;
        EXPECT_EQ(exported(games, "text", {"--scores", other}), "");
        EXPECT_THAT(run.progress, HasSubstr("say otherwise"));
    }
}

TEST_F(Export, AViewIsNeverTakenFromFewOrMixedGamesNorOverATag) {
    const std::string few = testing::scored_games(4, false, ScoreView::mover);
    const std::string mixed =
        testing::scored_games(20, false, ScoreView::mover) + testing::scored_games(6, false, ScoreView::white);
    for (const std::string& games : {few, mixed}) {
        EXPECT_EQ(exported(games, "text"), "");
        EXPECT_THAT(run.progress, HasSubstr("their view is not clear"));
    }
    const std::string expected = exported(testing::scored_games(4), "text");
    ASSERT_FALSE(expected.empty());
    EXPECT_TRUE(exported(few, "text", {"--scores", "mover"}) == expected);
    EXPECT_TRUE(exported(testing::scored_games(4), "text", {"--scores", "mover"}) == expected);
}

TEST_F(Export, DataReadsTheMoversScoresAsItReadsWhites) {
    const auto data_from = [&](const std::string& games, const std::string& view) {
        EXPECT_EQ(
            testing::run_lab({"data", folder.write("in", games), "--scores", view, "--out", folder / "out"}).status, 0);
        return testing::read_file(folder / "out");
    };
    EXPECT_TRUE(data_from(testing::scored_games(3, false, ScoreView::mover), "mover") ==
                data_from(testing::scored_games(3), "white"));
}

}  // namespace
}  // namespace assay::lab
