#include <gmock/gmock.h>

#include "notation/coordinates.hpp"
#include "notation/fen.hpp"
#include "players/move_text.hpp"
#include "players/search_tracker.hpp"

namespace assay::runner {
namespace {

using namespace std::chrono_literals;
using Kind = EngineScore::Kind;

MoveRecord tracked(EngineLine (*parse)(std::string_view), std::initializer_list<std::string_view> lines) {
    SearchTracker tracker;
    for (const std::string_view line : lines) tracker.add(std::get<said::Info>(parse(line)));
    return std::move(tracker).finish();
}

template <typename Meaning>
Meaning xboard(std::string_view line) {
    return std::get<Meaning>(parse_xboard_line(line));
}

TEST(UciLines, OnlyExactScoresOfTheFirstPvAreKept) {
    const MoveRecord record = tracked(
        parse_uci_line, {"info depth 1 multipv 1 score cp 10 nodes 20 time 1 pv d2d4",
                         "info depth 3 seldepth 5 multipv 1 score cp 34 wdl 1 2 3 nodes 180 pv e2e4 e7e5 nps 9",
                         "info depth 3 multipv 2 score cp -50 nodes 300 pv a2a3", "info pv a2a3 a7a6",
                         "info depth 4 score cp 99 lowerbound nodes 400 time 7 pv g1f3",
                         "info depth 4 score upperbound cp -99", "info depth 5 currmove h2h4 currmovenumber 9"});
    EXPECT_EQ(record.score, (EngineScore{Kind::centipawns, 34}));
    EXPECT_EQ(record.depth, 3);
    EXPECT_EQ(record.pv, "e2e4 e7e5");
    EXPECT_EQ(record.nodes, 400U);
    EXPECT_EQ(record.search_time, 7ms);
    EXPECT_DOUBLE_EQ(record.node_growth.value(), 3);
}

TEST(UciLines, SplitFieldsAreMerged) {
    const MoveRecord record = tracked(
        parse_uci_line, {"info depth 2", "info score cp 5", "info nodes 10", "info depth 4", "info score mate -3",
                         "info\tpv  e2e4 e7e5", "info time 12 nodes 40", "info nodes 45"});
    EXPECT_EQ(record.score, (EngineScore{Kind::mate, -3}));
    EXPECT_EQ(record.depth, 4);
    EXPECT_EQ(record.pv, "e2e4 e7e5");
    EXPECT_EQ(record.nodes, 45U);
    EXPECT_DOUBLE_EQ(record.node_growth.value(), 2);
}

TEST(UciLines, WhatIsNotReportedOrIsAbsurdStaysEmpty) {
    const auto lines = {"info depth -1 nodes 99999999999999999999 time nan score cp -2147483648",
                        "info cpuload 3 string depth 9 score cp 1", "info depth", "info score"};
    for (const char* line : lines) EXPECT_EQ(tracked(parse_uci_line, {line}), MoveRecord{}) << line;
    EXPECT_EQ(parse_uci_line("info string bestmove e2e4").index(), 0U);
    EXPECT_EQ(std::get<said::CutoffRate>(parse_uci_line("info string stats qnodes 2 first_move_beta 93.5")).percent,
              93.5);
}

TEST(UciLines, Options) {
    using Type = DeclaredOption::Type;
    const auto option = [](std::string_view line) { return std::get<DeclaredOption>(parse_uci_line(line)); };
    EXPECT_EQ(option("option name Move Overhead type spin default 10 min -1 max 5000"),
              (DeclaredOption{"Move Overhead", Type::spin, "10", -1, 5000, {}}));
    EXPECT_EQ(option("option name Null type combo default Fail High var Always var Fail High"),
              (DeclaredOption{"Null", Type::combo, "Fail High", {}, {}, {"Always", "Fail High"}}));
    EXPECT_EQ(option("option name File type string default my max file").default_value, "my max file");
    EXPECT_EQ(option("option name File type string default <empty>").default_value, "");
}

TEST(XboardLines, ThinkingLinesAndTheirBounds) {
    const MoveRecord record =
        tracked(parse_xboard_line,
                {" 8. 40 50 1000 12 3000 0\td4 d5", " 9     48    94 791608 d4 exd4 Nxd4", "10 -20 95 800000 FL --",
                 "10 90 96 800001 e4 ++", "10 90 96 800002 e4++", "10+ 95 97 800003 e4", "10 99 98 800004 e4!"});
    EXPECT_EQ(record.score, (EngineScore{Kind::centipawns, 48}));
    EXPECT_EQ(record.depth, 9);
    EXPECT_EQ(record.pv, "d4 exd4 Nxd4");
    EXPECT_EQ(record.nodes, 800004U);
    EXPECT_EQ(record.search_time, 980ms);
    for (const char* line : {"8. 40 3 1000 d4", "8& 40 3 1000 d4", "8: 40 3 1000 d4"}) {
        EXPECT_EQ(xboard<said::Info>(line).time, 3s) << "a mark after the depth means seconds: " << line;
    }
    EXPECT_EQ(xboard<said::Info>("8 +40 50 1000 12 3000 0\t1. d4 d5").pv, "1. d4 d5");
}

TEST(XboardLines, Mates) {
    EXPECT_EQ(xboard<said::Info>("9 100005 1 1 a4").score, (EngineScore{Kind::mate, 5}));
    EXPECT_EQ(xboard<said::Info>("9 -100001 1 1 a4").score, (EngineScore{Kind::mate, -1}));
    EXPECT_EQ(xboard<said::Info>("9 32000 1 1 a4").score, (EngineScore{Kind::mate_of_unknown_length, 1}));
    EXPECT_EQ(xboard<said::Info>("9 -999990 1 1 a4").score, (EngineScore{Kind::mate_of_unknown_length, -1}));
    EXPECT_EQ(xboard<said::Info>("9 31999 1 1 a4").score, (EngineScore{Kind::centipawns, 31999}));
}

TEST(XboardLines, StatisticsInEverySpelling) {
    EXPECT_EQ(xboard<said::Totals>("# Searched for 0.943s, saw 791608 nodes (402113 qnodes) (839knps).").time, 943ms);
    const auto old =
        xboard<said::Totals>("Searched for   4.3 seconds, saw 3210223 nodes (2773280 qnodes) (749297 nps).");
    EXPECT_EQ(old.time, 4300ms);
    EXPECT_EQ(old.nodes, 3210223U);
    EXPECT_EQ(xboard<said::CutoffRate>("# First move beta cutoff rate was 93.555%.").percent, 93.555);
    EXPECT_EQ(xboard<said::CutoffRate>("First move beta cutoff rate was 93.555 percent.").percent, 93.555);
    EXPECT_NO_THROW(xboard<said::ReportEnd>("# ReportEnd"));
}

TEST(XboardLines, TyphoonsConclusion) {
    const auto line = xboard<said::Conclusion>("tellothers d4, -0.35, 0.1s,    115knps, PV=Nf6 Nc3 ");
    EXPECT_EQ(line.depth, 4);
    EXPECT_EQ(line.score, (EngineScore{Kind::centipawns, -35}));
    EXPECT_EQ(line.pv, "Nf6 Nc3");
    const auto score = [](const std::string& text) {
        return xboard<said::Conclusion>("tellothers " + text + ", 0.0s, 1knps, PV=").score;
    };
    EXPECT_EQ(score("d3, +MATE"), (EngineScore{Kind::mate, 1}));
    EXPECT_EQ(score("d3, +MATE1"), (EngineScore{Kind::mate, 2}));
    EXPECT_EQ(score("d4, -MATE2"), (EngineScore{Kind::mate, -2}));
    for (const char* text : {"d0, +0.00", "d4, nan", "d4, 1e99", "d4, +MATEx"}) EXPECT_FALSE(score(text)) << text;
}

TEST(XboardLines, MovesRefusalsAndWhatMeansNothing) {
    EXPECT_EQ(xboard<said::BestMove>("12. ... Nf6").text, "Nf6");
    EXPECT_EQ(xboard<said::Refusal>("Illegal move (in check): Nf3").subject, "Nf3");
    EXPECT_EQ(xboard<said::Refusal>("Illegal move e2e4").subject, "e2e4");
    EXPECT_EQ(xboard<said::Refusal>("Error (unknown command): sd 3").subject, "sd 3");
    EXPECT_EQ(xboard<said::Resignation>("1-0 {Black resigns}").loser, Colour::black);
    EXPECT_NO_THROW(xboard<said::Claim>("1-0 {White mates}"));
    for (const char* line : {"", "# move e2e4", "# resign", "1. e2e4", "tellics say resign", "resignation", "1 2 3",
                             "tellothers draw, anyone, please?", "My move is : e2e4", "offer draw"}) {
        EXPECT_EQ(parse_xboard_line(line).index(), 0U) << line;
    }
}

TEST(XboardLines, FeaturesAndOptions) {
    const auto features = xboard<said::Features>(R"(feature ping=1  myname="A b=c" option="X -spin 1 0 2" done=1)");
    ASSERT_EQ(features.size(), 4U);
    EXPECT_EQ(features[1].value, "A b=c");
    EXPECT_EQ(features[3].name, "done");
    using Type = DeclaredOption::Type;
    EXPECT_EQ(parse_xboard_option("Multi-PV Margin -slider 5 -1 9"),
              (DeclaredOption{"Multi-PV Margin", Type::spin, "5", -1, 9, {}}));
    EXPECT_EQ(parse_xboard_option("Style -combo Solid /// *Very risky"),
              (DeclaredOption{"Style", Type::combo, "Very risky", {}, {}, {"Solid", "Very risky"}}));
    EXPECT_FALSE(parse_xboard_option("Nameless"));
}

TEST(MoveText, EverySpellingOfALegalMoveAndNoGuessAtAnIllegalOne) {
    const Position quiet = parse_fen("k7/4P3/8/8/8/8/1B6/4K2R w K - 0 1");
    const auto read = [&](std::string_view text) { return read_engine_move(quiet, text); };
    using Reading = decltype(read(""));
    for (const char* text : {"e7e8q", "e7e8Q", "e7e8=Q", "e8=Q+", "e8Q"}) {
        EXPECT_EQ(read(text), Reading(Move::promotion(Square::e7, Square::e8, PieceType::queen))) << text;
    }
    for (const char* text : {"e1g1", "e1h1", "O-O", "0-0"}) {
        EXPECT_EQ(read(text), Reading(parse_coordinates(quiet, "e1g1"))) << text;
    }
    for (const char* text : {"e7e8", "e7e8k", "a2a4", "Nf3", "O-O-O", "0000", "(none)"}) {
        EXPECT_EQ(read(text), Reading(FaultKind::illegal_move)) << text;
    }
    for (const char* text : {"", "banana", "\xff"}) EXPECT_EQ(read(text), Reading(FaultKind::unreadable_move)) << text;
}

TEST(MoveText, APvIsInSanOnlyIfItIsLegal) {
    EXPECT_EQ(pv_for_record(Position(), "e2e4 e7e5 g1f3"), "e4 e5 Nf3");
    EXPECT_EQ(pv_for_record(Position(), "1. e4 1... e5 2.Ng1-f3"), "e4 e5 Nf3");
    EXPECT_EQ(pv_for_record(Position(), "e2e4 e2e4\xff"), "e2e4 e2e4\\xff");
    EXPECT_EQ(read_engine_pv(Position(), "e4 e4").illegal, "e4");
    EXPECT_EQ(read_engine_pv(Position(), "e4 <TT>").illegal, "");
}

}  // namespace
}  // namespace assay::runner
