#include <set>

#include "protocols/conversation.hpp"
#include "support/book_entry.hpp"
#include "support/scratch_folder.hpp"
#include "support/test_data.hpp"

namespace assay::testing {
namespace {

using namespace ::testing;

const auto is_best_move = MatchesRegex("bestmove [a-h][1-8][a-h][1-8]( ponder .*)?");

std::string fen_after(const std::string& script) {
    return starting_with("Fen: ", run_script(script + "\nd")).at(0).substr(5);
}

std::string last_thought(const Lines& lines) {
    const Lines thoughts = starting_with("info depth", lines);
    return thoughts.empty() ? "" : thoughts.back();
}

std::int64_t field(const std::string& line, const std::string& name) {
    return std::stoll(line.substr(line.find(" " + name + " ") + name.size() + 2));
}

std::int64_t nodes_searched(const Lines& lines) {
    return field(lines.at(lines.size() - 3), "nodes");
}

TEST(Uci, DeclaresItsOptions) {
    const Lines lines = run_script("uci\nisready");
    EXPECT_THAT(lines.front(), StartsWith("id name Assay "));
    EXPECT_THAT(Lines(lines.end() - 2, lines.end()), ElementsAre("uciok", "readyok"));
    for (const std::string name :
         {"Hash", "Threads", "MultiPV", "Ponder", "Move Overhead", "UCI_Chess960", "SyzygyPath", "OwnBook", "BookFile",
          "Eval", "EvalFile", "SoftNodes", "NullMove", "LateMoveReductions", "PruneEFP", "PruneLMP", "LMPDynamicMax"}) {
        EXPECT_THAT(lines, Contains(StartsWith("option name " + name + " type ")));
    }
}

TEST(Uci, EveryGoFormEndsWithStatisticsAndAMove) {
    for (const std::string form : {"depth 3", "nodes 500", "movetime 5", "wtime 100 btime 100 winc 1 binc 1", "mate 1",
                                   "wtime 50 btime 50 movestogo 5", "wtime 0 btime 0", "wtime -500 btime 10", "btime 9",
                                   "movetime 0", "movetime -1", "depth 0", "nodes 0", "infinite", "ponder depth 2", "",
                                   "wtime 9223372036854775807 winc 9223372036854775807 depth 2"}) {
        const Lines lines = run_script("go " + form);
        ASSERT_GE(lines.size(), 3) << form;
        EXPECT_THAT(lines.end()[-2], MatchesRegex("info string stats qnodes [0-9]+ first_move_beta [0-9]+\\.[0-9]{3}"));
        EXPECT_THAT(lines.back(), is_best_move) << form;
    }
}

TEST(Uci, ShowsTheChancesOfEachResultWhenAsked) {
    EXPECT_THAT(last_thought(run_script("go depth 2")), Not(HasSubstr("wdl")));
    const auto chances = [](const std::string& fen) {
        const std::string line =
            last_thought(run_script("setoption name UCI_ShowWDL value true\nposition fen " + fen + "\ngo depth 3"));
        std::array<int, 3> wdl{};
        std::istringstream(line.substr(line.find(" wdl ") + 5)) >> wdl[0] >> wdl[1] >> wdl[2];
        EXPECT_EQ(wdl[0] + wdl[1] + wdl[2], 1000) << line;
        return wdl;
    };
    EXPECT_THAT(chances(mate_in_one_fen), ElementsAre(1000, 0, 0));
    EXPECT_THAT(chances("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"), ElementsAre(0, 1000, 0));
    EXPECT_THAT(chances("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"), Each(Gt(50)));
    EXPECT_GT(chances("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1")[0], 900);
    EXPECT_GT(chances("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1")[2], 900);
}

TEST(Uci, ALowSkillLevelSearchesLittleVariesItsMovesAndStillMates) {
    Conversation engine;
    engine.say("setoption name Skill Level value 0");
    std::set<std::string> moves;
    for (int search = 0; search < 30; ++search) {
        const Lines lines = engine.ask("go depth 30", "bestmove");
        const std::string move = lines.back().substr(9, 4);
        EXPECT_LT(nodes_searched(lines), 5000);
        EXPECT_THAT(starting_with("info depth", lines), Each(HasSubstr("multipv 1 ")));
        EXPECT_THAT(last_thought(lines), HasSubstr(" pv " + move));
        moves.insert(move);
    }
    EXPECT_GT(moves.size(), 1U);
    EXPECT_EQ(engine.ask("position fen " + mate_in_one_fen + "\ngo depth 3", "bestmove").back(), "bestmove a1a8");
    EXPECT_EQ(engine.ask("position fen 7k/5Q2/6K1/8/8/8/8/8 b\ngo depth 3", "bestmove").back(), "bestmove 0000");
}

TEST(Uci, AClockThatWasNotSentIsNoLimit) {
    for (const std::string clock : {"btime 60000", "btime 1 binc 1 movestogo 1", "winc 1"}) {
        EXPECT_EQ(field(last_thought(run_script("go depth 7 " + clock)), "depth"), 7) << clock;
    }
    EXPECT_EQ(field(last_thought(run_script("position startpos moves e2e4\ngo depth 7 wtime 1")), "depth"), 7);
    EXPECT_EQ(field(last_thought(run_script("go depth 7 wtime 0")), "depth"), 1);
}

TEST(Uci, AnOptionsNameMayHoldAnyWhiteSpace) {
    EXPECT_THAT(run_script("setoption name  Move \t  Overhead\tvalue 77\nuci"),
                AllOf(Not(Contains(HasSubstr("error"))), Contains(HasSubstr("Move Overhead type spin default 77 "))));
    for (const std::string name : {"MoveOverhead", "Move", "Move Overhead Time"}) {
        EXPECT_THAT(run_script("setoption name " + name + " value 1"), ElementsAre(HasSubstr("no option")));
    }
}

TEST(Uci, ClearHashForgetsTheLastSearch) {
    EXPECT_THAT(run_script("uci"), Contains("option name Clear Hash type button"));
    const std::int64_t fresh = nodes_searched(run_script("go depth 6"));
    EXPECT_NE(nodes_searched(run_script("go depth 6\ngo depth 6")), fresh);
    EXPECT_EQ(nodes_searched(run_script("go depth 6\nsetoption name Clear Hash\ngo depth 6")), fresh);
}

TEST(Uci, ALongSearchNamesItsCurrentMove) {
    // Progress is sampled every few hundred nodes, so the second move must be sure to take more.
    for (const std::string limit : {"depth 13", "mate 9 nodes 100000"}) {
        Conversation engine(Milliseconds(0));
        const Lines lines = starting_with("info currmove", engine.ask("go searchmoves e2e4 d2d4 " + limit, "bestmove"));
        EXPECT_THAT(lines,
                    Each(MatchesRegex("info currmove (e2e4|d2d4) currmovenumber [12] nodes [0-9]+ .* time [0-9]+")));
        EXPECT_THAT(lines, Contains(HasSubstr("currmovenumber 2"))) << limit;
    }
    EXPECT_THAT(starting_with("info currmove", run_script("go depth 9")), IsEmpty());
}

TEST(Uci, AMoveListMayHoldNullMoves) {
    const std::string passed = "position startpos moves e2e4 0000";
    EXPECT_EQ(fen_after(passed), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2");
    EXPECT_EQ(fen_after("position startpos moves e2e4\n" + passed + "\n" + passed + " d2d4"),
              "rnbqkbnr/pppppppp/8/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq - 0 2");
    EXPECT_THAT(run_script(passed + "\ngo depth 4").back(), is_best_move);

    const std::string broken = "position startpos moves e2e4\n" + passed + " e7e5";
    EXPECT_THAT(run_script(broken), ElementsAre(HasSubstr("\"e7e5\" at ply 3")));
    EXPECT_EQ(fen_after(broken), fen_after("position startpos moves e2e4"));
    EXPECT_THAT(run_script("position startpos moves e2e4 f7f6 d1h5 0000"), ElementsAre(HasSubstr("\"0000\" at ply 4")));
}

TEST(Uci, QueuedSearchesFinishAtTheEndOfInput) {
    const Lines lines = run_script("go depth 5\nposition startpos moves e2e4\ngo depth 5\ngo infinite");
    EXPECT_THAT(starting_with("info depth 5 ", lines), SizeIs(Ge(2)));
    EXPECT_THAT(starting_with("bestmove", lines), SizeIs(3));
}

TEST(Uci, AnswersDuringASearchAndMovesOnlyWhenStopped) {
    Conversation engine;
    engine.ask("position fen " + mate_in_one_fen + "\ngo infinite", "info depth 3 ");
    EXPECT_THAT(starting_with("bestmove", engine.ask("setoption name Hash value 2\nisready", "readyok")), IsEmpty());
    EXPECT_THAT(engine.ask("stop\nisready", "readyok"), Contains("bestmove a1a8"));
}

TEST(Uci, PonderingWaitsForTheHit) {
    Conversation engine;
    engine.ask("go ponder wtime 1 btime 1", "info depth 6 ");
    EXPECT_THAT(starting_with("bestmove", engine.ask("isready", "readyok")), IsEmpty());
    EXPECT_THAT(engine.ask("ponderhit", "bestmove").back(), is_best_move);
}

TEST(Uci, StopAndQuitEndEverySearchBeforeThem) {
    EXPECT_THAT(starting_with("bestmove", run_script("go depth 99\ngo mate 30\nstop")), SizeIs(2));
    EXPECT_THAT(run_script("go depth 99\nquit\nisready").back(), is_best_move);
    EXPECT_THAT(run_script("go perft 20\nstop"), ElementsAre(HasSubstr("perft was stopped")));
}

TEST(Inbox, ShowsASearchOnlyWhatConcernsIt) {
    console::Inbox inbox;
    inbox.receive("\xEF\xBB\xBFisrea");
    inbox.receive("dy\nposition startpos\ngo\nisready\ngo\nquit\n");
    Lines seen;
    const auto on_line = [&](const console::Arrival& arrival) { return seen.emplace_back(arrival.line) == "isready"; };
    const console::Inbox::Watch watch(inbox, on_line, [] {});
    EXPECT_THAT(seen, ElementsAre("isready", "position startpos", "quit"));
    EXPECT_EQ(inbox.take(), "position startpos");
}

TEST(Uci, SearchmovesAndMultiPv) {
    const Lines lines = run_script("setoption name multipv value 3\ngo searchmoves a2a3 h2h4 depth 4");
    EXPECT_THAT(starting_with("info depth 4 ", lines),
                UnorderedElementsAre(HasSubstr(" pv a2a3"), HasSubstr(" pv h2h4")));
}

TEST(Uci, AFinishedGameGetsTheNullMove) {
    EXPECT_THAT(run_script("position fen " + mate_in_one_fen + " moves a1a8\ngo depth 3"),
                ElementsAre(HasSubstr("score mate 0"), _, "bestmove 0000"));
    EXPECT_THAT(run_script("position fen k7/2Q5/1K6/8/8/8/8/8 b\ngo mate 2"),
                ElementsAre(HasSubstr("score cp 0"), _, "bestmove 0000"));
}

TEST(Uci, GoMateProvesOrStillMoves) {
    const std::string position = "position fen " + mate_in_two_fen + "\n";
    EXPECT_THAT(last_thought(run_script(position + "go mate 4")), MatchesRegex(".* score mate 2 .* pv .... .... ...."));
    EXPECT_THAT(run_script(position + "go mate 2 searchmoves h1h2").back(), StartsWith("bestmove h1h2"));
    EXPECT_THAT(run_script("go mate 1"), Not(Contains(EndsWith("first_move_beta 0.000"))));
    EXPECT_LE(nodes_searched(run_script("go mate 20 nodes 9000")), 9000);
    EXPECT_THAT(run_script("go mate 20 movetime 20").back(), is_best_move);
    EXPECT_THAT(run_script("go mate 20 wtime 100 btime 100").back(), is_best_move);
}

TEST(Uci, SoftNodesFinishTheIteration) {
    EXPECT_LE(nodes_searched(run_script("go nodes 3000")), 3000);
    const Lines soft = run_script("setoption name SoftNodes value true\ngo nodes 3000");
    EXPECT_GE(field(last_thought(soft), "nodes"), 3000);
}

TEST(Uci, ANewGameDoesNotDependOnTheLast) {
    const Lines fresh = run_script("go depth 7");
    const Lines later =
        run_script("position startpos moves e2e4\ngo depth 7\nucinewgame\nposition startpos\ngo depth 7");
    EXPECT_EQ(nodes_searched(later), nodes_searched(fresh));
    EXPECT_EQ(later.end()[-2], fresh.end()[-2]);
}

TEST(Uci, BadInputGetsOneLineAndChangesNothing) {
    const ScratchFolder folder;
    const std::string junk = folder.write("junk", "not a net, and not a book").string();
    Conversation engine;
    const Lines before = engine.ask("position startpos moves e2e4\nd", "Checkers");
    for (const auto& [command, cause] : std::vector<std::pair<std::string, std::string>>{
             {"position fen 8/8/8/8/8/8/8/K7 w", "no king"},
             {"position fen k7/8/8/8/8/8/8/K6K w", "more than one king"},
             {"position fen k6P/8/8/8/8/8/8/K7 w", "first or last rank"},
             {"position fen k7/8/8/8/8/P7/PPPPPPPP/K7 w", "more than 8 pawns"},
             {"position fen k7/8/8/8/8/8/PPPPPPPP/KQQ5 w", "promoted"},
             {"position fen k6R/8/8/8/8/8/8/K7 w", "giving check"},
             {"position fen", "empty"},
             {"position startpos e2e4", "expected"},
             {"position startpos moves d2d4 d2d4", "illegal move \"d2d4\" at ply 2"},
             {"position startpos moves e2e4 e7e5 e1e3", "illegal move \"e1e3\" at ply 3"},
             {"position startpos moves e2e4q", "illegal move"},
             {"setoption name Hash value 0", "Hash must be a whole number from 1"},
             {"setoption name Threads value many", "not \"many\""},
             {"setoption name Ponder value maybe", "true or false"},
             {"setoption name Eval value magic", "nnue or classical"},
             {"setoption name Hahs value 1", "no option \"Hahs\""},
             {"setoption Hash 1", "expected"},
             {"setoption name BookFile value " + junk, "damaged"},
             {"setoption name EvalFile value " + junk, junk},
             {"setoption name SyzygyPath value " + junk, "Syzygy"},
             {"go depth", "depth must be"},
             {"go perft -1", "perft must be"},
             {"bench deep", "depth must be"},
             {"genfens 1 book " + junk + ".missing", "cannot read"},
             {"frobnicate", "unknown command \"frobnicate\""}}) {
        EXPECT_THAT(engine.ask(command + "\nisready", "readyok"), ElementsAre(HasSubstr(cause), "readyok")) << command;
        EXPECT_EQ(engine.ask("d", "Checkers"), before) << command;
    }
}

TEST(Uci, UnknownWordsArePassedOver) {
    EXPECT_THAT(run_script("joho isready\r\n\t \r\ndebug on\nstop\nponderhit"), ElementsAre("readyok"));
    const Lines lines = run_script("go depth 2 searchmoves e2e5 a2a3");
    EXPECT_THAT(lines.front(), HasSubstr("\"e2e5\", which is no legal move"));
    EXPECT_THAT(lines.back(), StartsWith("bestmove a2a3"));
}

TEST(Uci, DropsImpossibleRights) {
    EXPECT_EQ(fen_after("position fen 4k3/8/8/8/8/8/8/1R2K2R w KQkq e6"), "4k3/8/8/8/8/8/8/1R2K2R w K - 0 1");
}

TEST(Uci, AGrowingMoveListGivesTheSameGame) {
    const std::string opening = "position startpos moves e2e4 e7e5";
    EXPECT_EQ(fen_after("position startpos\n" + opening + "\n" + opening + "\n" + opening + " g1f3"),
              fen_after(opening + " g1f3"));
    EXPECT_EQ(fen_after(opening + " g1f3\n" + opening), fen_after(opening));
}

TEST(Uci, PlaysOnAfterFiveThousandPlies) {
    std::string position = "position startpos moves";
    for (int ply = 0; ply < 5000; ply += 4) position += " g1f3 g8f6 f3g1 f6g8";
    EXPECT_THAT(fen_after(position), EndsWith(" 5000 2501"));
    EXPECT_THAT(run_script(position + "\ngo depth 4").back(), is_best_move);
}

TEST(Uci, PlaysChess960) {
    const std::string chess960 = "setoption name UCI_Chess960 value true\nposition fen 4k3/8/8/8/8/8/8/1R3K1R w ";
    EXPECT_THAT(fen_after(chess960 + "KQ moves f1b1"), HasSubstr("/2KR3R b"));
    EXPECT_THAT(fen_after(chess960 + "HB moves f1h1"), HasSubstr("/1R3RK1 b"));
    const std::string castle = "position fen 4k3/8/8/8/8/8/8/4K2R w K\ngo depth 1 searchmoves e1g1";
    EXPECT_THAT(run_script(castle).back(), StartsWith("bestmove e1g1"));
    EXPECT_THAT(run_script("setoption name UCI_Chess960 value true\n" + castle).back(), StartsWith("bestmove e1h1"));
}

TEST(Uci, PerftAndEval) {
    const Lines lines = run_script("go perft 3\nquit");
    EXPECT_THAT(lines, AllOf(SizeIs(21), Contains("e2e4: 600")));
    EXPECT_EQ(lines.back(), "Nodes searched: 8902");
    EXPECT_THAT(run_script("eval"), Contains(StartsWith("material")));
}

TEST(Uci, PlaysFromTheBookOnlyWhenAsked) {
    const ScratchFolder folder;
    const std::string book =
        "setoption name BookFile value " + folder.write("my book.bin", book_entry(Game(), "h2h4", 1)).string();
    EXPECT_EQ(run_script(book + "\nsetoption name OwnBook value true\ngo depth 1").back(), "bestmove h2h4");
    EXPECT_THAT(run_script(book + "\ngo depth 1"), Not(Contains("info string book move")));
}

TEST(Uci, UsesTablebases) {
    SKIP_WITHOUT_TEST_DATA();
    if (!Tablebases::supported()) GTEST_SKIP() << "built without Fathom";
    const ScratchFolder empty;
    const Lines lines = run_script("setoption name SyzygyPath value " + (test_data() / "syzygy").string() +
                                   "\nsetoption name SyzygyPath value " + (empty / "missing").string() +
                                   "\nposition fen 8/8/3k4/3r4/8/3RK3/4P3/8 w\ngo depth 6");
    EXPECT_GT(field(last_thought(lines), "tbhits"), 0);
}

TEST(Uci, ProbesNoPositionAboveTheLimit) {
    SKIP_WITHOUT_TEST_DATA();
    if (!Tablebases::supported()) GTEST_SKIP() << "built without Fathom";
    const auto hits = [](const std::string& limit, const std::string& fen) {
        return field(last_thought(run_script("setoption name SyzygyPath value " + (test_data() / "syzygy").string() +
                                             "\nsetoption name SyzygyProbeLimit value " + limit + "\nposition fen " +
                                             fen + "\ngo depth 2")),
                     "tbhits");
    };
    for (const std::string fen : {"8/8/8/4k3/8/8/8/KBN5 w", "8/8/8/4k3/8/1r6/8/KBN5 w"}) {
        EXPECT_GT(hits("4", fen), 0) << fen;
        EXPECT_EQ(hits("3", fen), 0) << fen;
    }
}

TEST(Uci, BenchRepeatsItsCount) {
    const std::string first = run_script("bench 3").back();
    EXPECT_THAT(first, MatchesRegex("[0-9]+ nodes [0-9]+ nps"));
    EXPECT_EQ(std::stoll(run_script("go depth 5\nbench 3").back()), std::stoll(first));
}

TEST(Uci, GenfensFollowsItsSeedAndBook) {
    const Lines fens = run_script("genfens 5 seed 18446744073709551615 book None");
    EXPECT_THAT(fens, Each(MatchesRegex("info string genfens [^ ]+ [wb] [^ ]+ [^ ]+ [0-9]+ [0-9]+")));
    EXPECT_THAT(std::set(fens.begin(), fens.end()), SizeIs(5));
    EXPECT_EQ(run_script("genfens 5 seed 18446744073709551615"), fens);
    EXPECT_NE(run_script("genfens 5 seed 2"), fens);

    const ScratchFolder folder;
    const std::string book = folder.write("book.epd", "4k3/p7/8/8/8/8/P7/4K3 w - - id \"pawns\";\r\n").string();
    EXPECT_THAT(run_script("genfens 99 plies 0 book " + book),
                AllOf(Contains("info string genfens 4k3/p7/8/8/8/8/P7/4K3 w - - 0 1"), Contains(HasSubstr("no more"))));
}

/// The book's position, and some that are a ply later.
Lines fens_from_book(std::string_view text) {
    const ScratchFolder folder;
    return run_script("genfens 8 plies 0 book " + folder.write("book", text).string());
}

TEST(Uci, GenfensKeepsChess960RightsButNotStaleOnes) {
    const std::string start = "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1";
    EXPECT_THAT(fens_from_book(start + "\n"), Contains("info string genfens " + start));
    EXPECT_THAT(fens_from_book("r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R4RK1 w KQkq -\n"), Each(HasSubstr(" kq ")));
}

TEST(Uci, GenfensReadsAPgnBook) {
    const std::string end = "info string genfens rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    EXPECT_THAT(fens_from_book("[Event \"?\"]\n\n1. e4 e5 *\n"), Contains(end));
    EXPECT_THAT(fens_from_book("1. e4 e5\n"), Contains(end));
    const std::string chess960 = "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1";
    EXPECT_THAT(fens_from_book("[FEN \"" + chess960 + "\"]\n\n*\n"), Contains("info string genfens " + chess960));
    EXPECT_THAT(fens_from_book("[Event \"?\"]\n\n1. e4 Ke7 *\n"), ElementsAre(HasSubstr("book:3: 1... Ke7")));
    EXPECT_THAT(fens_from_book("no chess here\n"), ElementsAre(HasSubstr("error")));
}

TEST(Uci, SearchesAreStoppedPonderedAndResized) {
    Conversation engine;
    for (int round = 0; round < 6; ++round) {
        engine.say("setoption name Threads value " + std::to_string(1 + (round + 1) % 4));
        engine.say("setoption name Hash value " + std::to_string(1 + round % 3));
        engine.ask("go infinite", "info depth 5 ");
        engine.ask("setoption name Hash value 4\nisready", "readyok");
        EXPECT_THAT(engine.ask("stop", "bestmove").back(), is_best_move);

        engine.ask("position startpos moves e2e4 e7e5\ngo ponder wtime 50 btime 50", "info depth 4 ");
        EXPECT_THAT(engine.ask(round % 2 ? "ponderhit" : "stop", "bestmove").back(), is_best_move);
        EXPECT_THAT(engine.ask("go infinite\nstop\nucinewgame", "bestmove").back(), is_best_move);
        engine.ask("go mate 30\nisready", "readyok");
        EXPECT_THAT(engine.ask("stop", "bestmove").back(), is_best_move);
    }
}

}  // namespace
}  // namespace assay::testing
