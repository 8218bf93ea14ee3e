#include "notation/pgn.hpp"

#include <gmock/gmock.h>

#include <fstream>

#include "notation/san.hpp"
#include "support/random_games.hpp"
#include "support/test_data.hpp"

namespace assay {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

std::vector<PgnGame> read_games(ByteSource source) {
    std::vector<PgnGame> games;
    PgnReader reader(std::move(source));
    for (PgnGame game; reader.next(game);) games.push_back(game);
    return games;
}

/// Each game's moves, and then its error with the line.
std::vector<std::string> summaries(std::string_view text) {
    std::vector<std::string> lines;
    for (const PgnGame& game : read_games(bytes_of(text))) {
        std::vector<Move> moves;
        std::ranges::transform(game.moves, std::back_inserter(moves), &PgnMove::move);
        lines.push_back(to_san(game.start, moves));
        if (game.error) lines.back() += " @" + std::to_string(game.error->line) + ": " + game.error->message;
    }
    return lines;
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string whole;
    while (times-- > 0) whole += text;
    return whole;
}

TEST(PgnReader, ReadsTagsCommentsAndResults) {
    const auto games =
        read_games(bytes_of("\n[Event \"a \\\"b\\\" [c] \\\\\"]\r\n[White \"M\xfcller\"] [Round 3]\r\n\r\n"
                            "1. e4 {+0.3/9\r\n1s} {more} (1. d4 {no}) e5 ; rest\r\n2. Nf3 $1 0-1\r\n"));
    ASSERT_EQ(games.size(), 1U);
    const PgnGame& game = games.front();
    EXPECT_THAT(game.tags,
                ElementsAre(PgnTag{"Event", "a \"b\" [c] \\"}, PgnTag{"White", "M\u00fcller"}, PgnTag{"Round", "3"}));
    ASSERT_EQ(game.moves.size(), 3U);
    EXPECT_EQ(game.moves[0].comment, "+0.3/9 1s more");
    EXPECT_EQ(game.moves[1].comment, "rest");
    EXPECT_EQ(game.result, PgnResult::black_wins);
    EXPECT_TRUE(game.is_terminated);
    EXPECT_EQ(game.line, 2U);
}

TEST(PgnReader, NeverGuessesAResult) {
    const auto result_of = [](std::string_view text) { return read_games(bytes_of(text)).at(0).result; };
    EXPECT_EQ(result_of("[Result \"1-0\"] 1. e4"), PgnResult::white_wins);
    EXPECT_EQ(result_of("[Result \"1-0\"] 1. e4 0-1"), PgnResult::unknown);
    EXPECT_EQ(result_of("[Result \"1-0\"] 1. e4 *"), PgnResult::unknown);
    EXPECT_EQ(result_of("1. e4 e51/2-1/2"), PgnResult::draw);
    EXPECT_EQ(result_of("1. e4 \u00bd\u2013\u00bd"), PgnResult::draw);
}

TEST(PgnReader, ReadsOneGameInManySpellings) {
    for (const char* text : {
             "1.e4 e5 2.Nf3 Nc6 3.Bc4 Nf6 4.O-O",
             "1 e4 e5 2 Nf3 Nc6 3 Bc4 Nf6 4 0-0 1 - 0",
             "1) e4, e5\n2) Nf3, Nc6\n3) Bc4, Nf6\n4) 00",
             "1e4 e5 2Nf3 Nc6 3Bc4 Nf6 4.0-0",
             "1. e4 1\u2026e5 2. nf3 2... nc6 3. bc4 3. ... nf6 4. o-o",
             "1.\tE4\tE5\r2.\tNF3\tNC6\r3.\tBC4\tNF6\r4.\tO-O",
             "1. e4 e5 2. Sf3 Sc6 3. Lc4 Sf6 4. 0\u20130",
             "1. e4 e5 2. \u2658 f3 \u265e c6 3. B c4 Nf6 4. O-O",
             "Italian: 1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. O-O",
             "\"1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. O-O\"",
             "e2e4 e7e5 g1f3\nb8c6 f1c4 g8f6 e1g1",
             "1. Open games\n\n[Event \u201cA\u201d]\n[ Site 'B' ]\n[Black \"O\"K\"]\ne4 e5 Nf3 Nc6 Bc4 Nf6 O-O",
             "[Event \"x\"]\n{intro}\n1. e4 !! e5 +- 2. Nf3 N Nc6 \u221e 3. Bc4 [%clk 0:01] Nf6 <br> 4. O-O",
             "1. e4 {a {b} c} e5 (1... c5 {)} (1... e6 1-0) ; )\n) 2. Nf3\n% 2. f4\nNc6 3. Bc4 Nf6 4. O-O *\x1a",
             "[Event \"x\"]\n1. e4 {as in\n[Event \"y\"]\n[Site \"z\"]\n1. d4} e5 2. Nf3 Nc6 3. Bc4 Nf6 4. O-O",
         }) {
        EXPECT_THAT(summaries(text), ElementsAre("e4 e5 Nf3 Nc6 Bc4 Nf6 O-O")) << text;
    }
}

TEST(PgnReader, FindsWhereOneGameEndsAndTheNextStarts) {
    for (const char* text : {
             "1. e4 e5\n1. d4 d5\n",
             "1. e4 e5 * 1. d4 d5 *",
             "King's pawn: 1. e4 e5\nQueen's pawn: 1. d4 d5",
             "[Event \"a\"]\n1. e4 e5\n[Event \"b\"]\n1. d4 d5",
             "[Event \"a\"]\n1. e4 e5 1-0[Event \"b\"]\n1. d4 d5",
             "[Event \"a\"]\n1. e4 e5 1-0 {after\n1. c4}\n\nRound 2 (\n\ufeff[Event \"b\"]\n1. d4 d5",
         }) {
        EXPECT_THAT(summaries(text), ElementsAre("e4 e5", "d4 d5")) << text;
    }
    EXPECT_THAT(summaries("e4 e5\nNf3 Nc6\nd4 d5 c4\n"), ElementsAre("e4 e5 Nf3 Nc6", "d4 d5 c4"));
    EXPECT_THAT(summaries("e2e4 e7e5\ne2e4 c7c5\n"), ElementsAre("e4 e5", "e4 c5"));
    EXPECT_THAT(summaries("[Event \"a\"]\n\n[Event \"b\"]\n1. d4"), ElementsAre("", "d4"));
}

TEST(PgnReader, KeepsWhatIsSoundOfABrokenGameAndGoesOn) {
    const auto broken = [](const std::string& game) {
        const auto games = summaries("[Event \"a\"]\r\n" + game + "\r\n\r\n[Event \"b\"]\r\n1. d4 {c} *");
        EXPECT_EQ(games.size(), 2U) << game;
        EXPECT_EQ(games.back(), "d4");
        return games.front();
    };
    EXPECT_EQ(broken("1. e4 e5\r\n2. Ka1 *"), "e4 e5 @3: 2. Ka1 is not legal");
    EXPECT_EQ(broken("1. e4 -- *"), "e4 @2: 1... -- is a null move");
    EXPECT_EQ(broken("1. e4 N f6 *"), "e4 @2: 1... N is ambiguous: it may mark a novelty, or be a knight");
    EXPECT_EQ(broken("1. e4 \u041af6 *"), "e4 @2: 1... \u041af6 is not a move");
    EXPECT_EQ(broken("1. e4 oops *"), "e4 @2: 1... oops is not a move");
    EXPECT_EQ(broken("1. e4 {note e5 *"), "e4 @2: a comment is never closed");
    EXPECT_EQ(broken("1. e4 (1. d4 *"), "e4 @2: a variation is never closed");
    EXPECT_THAT(broken("[Variant \"Atomic\"]\r\n1. e4 *"), HasSubstr("another variant, \"Atomic\""));
    EXPECT_THAT(broken("[FEN \"8/8/8/8/8/8/8/8 w\"]\r\n*"), HasSubstr("its FEN is invalid: White has no king"));
}

TEST(PgnReader, RefusesTextBeyondItsLimits) {
    const auto refuses = [](const std::string& text, const char* cause) {
        EXPECT_THAT([&] { summaries(text); }, ThrowsMessage<TextLimitError>(HasSubstr(cause)));
    };
    refuses("\n1. e4 {" + std::string(max_line_bytes, 'a') + "}\n", "line 2: the line is longer");
    refuses("\n\n" + std::string(3 * max_line_bytes, 'a'), "line 3: the line is longer");
    refuses("1. e4 " + std::string(max_variation_depth + 1, '('), "nested deeper");
    refuses("1. e4 {" + repeated(std::string(1023, 'a') + '\n', max_game_bytes / 1024 + 1), "larger than the limit");
    EXPECT_THAT(summaries("1. " + repeated("Nf3 Nf6 Ng1 Ng8\n", max_game_plies / 4 + 1)),
                ElementsAre(HasSubstr("longer than the limit of 20000 plies")));
}

TEST(PgnWriter, WritesExportFormat) {
    PgnGame game;
    game.tags = {{"Note", "say \"hi\"\n\\"}, {"White", "A"}, {"Result", "ignored"}};
    game.start = parse_fen("7k/8/6K1/8/8/8/8/R7 b - - 0 80");
    game.result = PgnResult::white_wins;
    const Move first = parse_san(game.start, "Kg8").move;
    game.moves = {{first, "only} move"}, {parse_san(game.start.after(first), "Ra8").move, ""}};
    EXPECT_EQ(to_pgn(game),
              "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"A\"]\n[Black \"?\"]\n"
              "[Result \"1-0\"]\n[FEN \"7k/8/6K1/8/8/8/8/R7 b - - 0 80\"]\n[Note \"say \\\"hi\\\" \\\\\"]\n"
              "[SetUp \"1\"]\n\n80... Kg8 {only) move} 81. Ra8# 1-0\n\n");
}

TEST(Pgn, RandomGamesSurviveWritingAndReadingInAnyPieces) {
    constexpr std::array comments{"", "", "+0.34/12", "a; (b 1-0 * % c [Event \"d\"] 1. e4"};
    Random random(1);
    std::vector<PgnGame> written(60);
    std::string text;
    for (PgnGame& game : written) {
        const Game played = testing::random_game(random.next());
        game.start = played.start();
        game.chess960 = game.start.has_chess960_castling();
        game.result = static_cast<PgnResult>(random.below(4));
        game.line = 1 + std::ranges::count(text, '\n');
        for (const Move move : played.moves()) game.moves.push_back({move, comments[random.below(comments.size())]});
        text += to_pgn(game);
    }
    const auto read = read_games([&random, whole = bytes_of(text)](char* buffer, std::size_t size) {
        return whole(buffer, 1 + random.below(std::min<std::size_t>(size, 300)));
    });
    ASSERT_EQ(read.size(), written.size());
    for (std::size_t i = 0; i < read.size(); ++i) {
        EXPECT_FALSE(read[i].error);
        EXPECT_TRUE(read[i].start == written[i].start && read[i].moves == written[i].moves) << to_pgn(written[i]);
        EXPECT_EQ(std::tie(read[i].result, read[i].line, read[i].chess960),
                  std::tie(written[i].result, written[i].line, written[i].chess960));
    }
}

TEST(PgnReader, ReadsPublishedGames) {
    SKIP_WITHOUT_TEST_DATA();
    const std::map<std::string, std::pair<std::size_t, int>> games_and_broken{
        {"scarborough_2001", {385, 0}}, {"hartwig", {29, 0}},  {"human_computer", {29, 0}},
        {"moscow64", {42, 0}},          {"utf8-bom", {2, 0}},  {"cutechess-fischerrandom", {4, 0}},
        {"anastasian-lewis", {1, 1}},   {"uci-moves", {1, 0}}, {"chessbase-empty-line", {1, 0}}};
    for (const auto& [name, expected] : games_and_broken) {
        std::ifstream file(testing::test_data() / "games" / (name + ".pgn"));
        const auto games = read_games(bytes_of(file));
        EXPECT_EQ(games.size(), expected.first) << name;
        EXPECT_EQ(std::ranges::count_if(games, [](const PgnGame& game) { return !!game.error; }), expected.second)
            << name;
    }
}

}  // namespace
}  // namespace assay
