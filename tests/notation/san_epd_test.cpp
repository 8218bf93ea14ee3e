#include <gmock/gmock.h>

#include <fstream>

#include "notation/content_hash.hpp"
#include "notation/coordinates.hpp"
#include "notation/epd.hpp"
#include "notation/san.hpp"
#include "notation/text.hpp"
#include "support/random_games.hpp"
#include "support/test_data.hpp"

namespace assay {
namespace {

using ::testing::ElementsAre;

/// The move in strict SAN, or the complaint.
std::string reread(std::string_view fen, std::string_view text) {
    const Position position = parse_fen(fen);
    const SanReading reading = parse_san(position, text);
    return reading ? to_san(position, reading.move) : std::string(describe(reading.error));
}

constexpr std::string_view crowded = "r2nk2r/2P5/2n5/1P1pP3/B7/5N2/8/RN2K2R w KQkq d6 0 20";

TEST(San, EveryLegalMoveSurvivesWritingAndReading) {
    testing::for_random_positions(15, [](const Position& position) {
        for (const Move move : legal_moves(position)) {
            const std::string san = to_san(position, move);
            ASSERT_EQ(parse_san(position, san).move, move) << to_fen(position) << ' ' << san;
            ASSERT_EQ(parse_san(position, to_coordinates(move, CastlingStyle::king_takes_rook)).move, move);
        }
    });
}

TEST(San, NamesNoMoreOfTheOriginThanIsNeeded) {
    constexpr std::string_view queens = "1k6/8/8/8/4Q2Q/8/8/K6Q w - -";
    EXPECT_EQ(reread(queens, "e4e1"), "Qee1");
    EXPECT_EQ(reread(queens, "h1e1"), "Q1e1");
    EXPECT_EQ(reread(queens, "h4e1"), "Qh4e1");
    EXPECT_EQ(reread("4r1k1/8/8/8/8/1N6/4N3/4K3 w - -", "b3d4"), "Nd4");  // the other knight is pinned
    EXPECT_EQ(reread("7k/8/6K1/8/8/8/8/R7 w - -", "Ra8"), "Ra8#");
}

TEST(San, ReadsMovesAsPeopleTypeThem) {
    const std::vector<std::pair<std::string, std::vector<std::string>>> spellings{
        {"O-O", {"0-0", "o-o", "OO", "O\u2013O", "e1g1", "e1h1", "Ke1-g1", "O-O+!"}},
        {"exd6", {"ed6", "ed", "exd", "e5d6", "e5:d6", "exd6e.p.", "exd6ep", "EXD6", "Exd6", "e5\u00d7d6"}},
        {"cxd8=N", {"cd8N", "c7d8n", "cxd8(N)", "cxd8/N", "cxd8=\u2658"}},
        {"Nd4", {"nd4", "ND4", "Nfd4", "Nf3-d4", "Sd4", "\u265ed4", "Nxd4", "Nd4!?", "Nd4+-", "Nd4\u00b1", "F3D4"}},
        {"Bb3", {"bb3", "BB3", "Lb3"}},
        {"b6", {"B6", "Pb6", "b5-b6"}},
        {"bxc6", {"bc6", "bc", "BXC6"}},
        {"Nc3", {"b1c3", "B1C3"}}};
    for (const auto& [san, typed] : spellings) {
        for (const std::string& text : typed) EXPECT_EQ(reread(crowded, text), san) << text;
    }
}

TEST(San, TellsInvalidFromIllegalFromAmbiguous) {
    for (const char* text :
         {"", "e", "e9", "i4", "Nf", "--", "0000", "hello", "N@f3", "cxd8=K", "e2e4e5", "\xff\xfe"}) {
        EXPECT_EQ(reread(crowded, text), "is not a move") << text;
    }
    for (const char* text : {"Ka1", "O-O-O", "d6", "Qd4", "Bxc6", "Bf3d4", "e6=Q", "b1b3"}) {
        EXPECT_EQ(reread(crowded, text), "is not legal") << text;
    }
    for (const char* text : {"Nd2", "c8", "c7c8"}) EXPECT_EQ(reread(crowded, text), "is ambiguous") << text;
    EXPECT_EQ(reread("4k3/8/2n5/3P4/Q7/8/8/4K3 w - -", "Dxc6"), "is ambiguous");  // a German queen, or a capital
}

TEST(Epd, ReadsOperationsAndCounters) {
    const Epd epd = parse_epd("4k3/8/8/8/8/8/8/R3K3 w Q - bm Ra8+ O-O-O; id \"a;b \\\"c\\\"\"; hmvc 7; fmvn 40; noop");
    EXPECT_EQ(to_fen(epd.position), "4k3/8/8/8/8/8/8/R3K3 w Q - 7 40");
    EXPECT_THAT(epd.find("bm")->operands, ElementsAre("Ra8+", "O-O-O"));
    EXPECT_THAT(epd.find("id")->operands, ElementsAre("a;b \"c\""));
    EXPECT_TRUE(epd.find("noop")->operands.empty());
    EXPECT_EQ(epd.find("am"), nullptr);
    EXPECT_EQ(parse_epd(to_epd(epd)).operations, epd.operations);
}

TEST(Epd, FindsThePositionInAnyKindOfLine) {
    const std::string board = "4k3/8/8/8/8/8/8/R3K3";
    for (const std::string& line :
         {board + " w Q - 3 9", board + "\tw\tQ\t-\t3\t9\r", "\ufeff" + board + " w Q \u2013 3\u00a09;",
          "12,\"" + board + " w Q - 3 9\",0.25", "position fen " + board + " w Q - 3 9 [1.0]"}) {
        EXPECT_EQ(to_fen(parse_epd(line).position), board + " w Q - 3 9") << line;
    }
    EXPECT_THAT(parse_epd(board + " w bm Ra8;").find("bm")->operands, ElementsAre("Ra8"));
    for (const std::string& line : {std::string("a title"), board, board + " w - - hmvc x;", board + " w Z -"}) {
        EXPECT_THROW((void)parse_epd(line), InvalidPosition) << line;
    }
}

TEST(Epd, ReadsThePublishedSuites) {
    SKIP_WITHOUT_TEST_DATA();
    int best_moves = 0;
    for (const char* suite : {"wac.epd", "mate.epd", "eg.epd", "zz.epd"}) {
        std::ifstream file(testing::test_data() / "suites" / suite);
        for (std::string line; std::getline(file, line);) {
            const Epd epd = parse_epd(line);
            if (!epd.find("bm")) continue;
            for (const std::string& move : epd.find("bm")->operands) EXPECT_TRUE(parse_san(epd.position, move)) << line;
            ++best_moves;
        }
    }
    EXPECT_GT(best_moves, 1000);
}

TEST(Text, BecomesUtf8) {
    EXPECT_EQ(to_utf8("M\xfcller \u265e \U0001f600"), "M\u00fcller \u265e \U0001f600");
    EXPECT_EQ(to_utf8("\xc0\x80\xed\xa0\x80"), "\u00c0\u0080\u00ed\u00a0\u0080");  // overlong, and a surrogate
}

TEST(ContentHash, DependsOnEveryByteAndNotOnTheirDivision) {
    const auto hash = [](std::string_view first, std::string_view second = {}) {
        ContentHash content;
        content.add(first);
        content.add(second);
        return content.text();
    };
    const std::string text(200, 'a');
    for (std::size_t i = 0; i < text.size(); ++i) {
        EXPECT_EQ(hash(text.substr(0, i), text.substr(i)), hash(text));
        EXPECT_NE(hash(std::string(text).replace(i, 1, "b")), hash(text));
    }
    EXPECT_NE(hash(text + '\0'), hash(text));
}

}  // namespace
}  // namespace assay
