#include "program/command_line.hpp"
#include "protocols/conversation.hpp"
#include "support/book_entry.hpp"
#include "support/scratch_folder.hpp"
#include "xboard/time_control.hpp"

namespace assay::testing {
namespace {

using namespace ::testing;
using namespace std::chrono_literals;

std::string go_from(const std::string& fen) {
    return "\nforce\nsetboard " + fen + "\ngo";
}

const std::string start_fen_text = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

std::int64_t nodes_reported(const std::string& line) {
    return std::stoll(line.substr(line.find("saw ") + 4));
}

TEST(Xboard, DeclaresFeaturesAndOptions) {
    const Lines lines = run_script("xboard\nprotover 2\naccepted ping\nrejected nps\nnew\nrandom\ncomputer\nping 7");
    EXPECT_THAT(lines,
                IsSupersetOf({"feature option=\"MultiPV -spin 1 1 256\"", "feature option=\"OwnBook -check 0\""}));
    EXPECT_THAT(lines, Contains(ContainsRegex("Eval -combo \\*?nnue /// \\*?classical")));
    EXPECT_THAT(Lines(lines.end() - 2, lines.end()), ElementsAre("feature done=1", "pong 7"));
}

TEST(Xboard, ReportsAfterEachMove) {
    EXPECT_THAT(
        run_script("xboard\npost\nsd 2" + go_from(start_fen_text)),
        ElementsAre(
            MatchesRegex(" 1 [ 0-9-]{6} [ 0-9]{5} [0-9]+ [A-Za-h1-8]+"), StartsWith(" 2 "),
            MatchesRegex("move [a-h][1-8][a-h][1-8]"),
            MatchesRegex("Searched for [0-9]+\\.[0-9]{3}s, saw [0-9]+ nodes \\([0-9]+ qnodes\\) \\([0-9]+knps\\)\\."),
            MatchesRegex("tellothers d2, [+-][0-9]\\.[0-9]{2}, [0-9]+\\.[0-9]s, [0-9]+knps, PV=.+"),
            MatchesRegex("First move beta cutoff rate was [0-9]+\\.[0-9]{3}%\\."), "ReportEnd"));
    EXPECT_THAT(run_script("xboard\naccepted debug\nsd 2" + go_from(mate_in_one_fen)),
                ElementsAre("move a1a8", StartsWith("# Searched"), StartsWith("# tellothers d2, +M1,"),
                            StartsWith("# First"), "# ReportEnd", "1-0 {White mates}"));
}

TEST(Xboard, MatesCountFromAHundredThousand) {
    EXPECT_THAT(run_script("xboard\npost\nsd 8" + go_from(mate_in_two_fen)), Contains(HasSubstr(" 100002 ")));
    EXPECT_THAT(run_script("xboard\npost\nsd 8" + go_from("k7/8/1K6/8/8/8/8/7R b")), Contains(HasSubstr(" -100001 ")));
}

TEST(Xboard, SetboardKeepsWhatNewForgets) {
    const std::string search = "\nsd 7" + go_from(start_fen_text);
    const Lines lines = run_script("xboard" + search + search + "\nnew" + search);
    const Lines efforts = starting_with("Searched", lines);
    const Lines rates = starting_with("First move", lines);
    ASSERT_THAT(efforts, SizeIs(3));
    EXPECT_LT(nodes_reported(efforts[1]), nodes_reported(efforts[0]));
    EXPECT_EQ(nodes_reported(efforts[2]), nodes_reported(efforts[0]));
    EXPECT_EQ(rates[2], rates[0]);
}

TEST(Xboard, EveryKindOfLimitGetsAMove) {
    for (const std::string limit : {"sn 300", "st 0.01", "st 0", "st -1", "level 40 0:01 0", "level 0 0:0.2 0.01",
                                    "level 0 5 0\ntime -20\notim 5", "time 0"}) {
        EXPECT_THAT(run_script("xboard\n" + limit + "\ngo").front(), StartsWith("move ")) << limit;
    }
}

TEST(Xboard, RepliesToMovesOutsideForceMode) {
    const Lines lines =
        run_script("xboard\nnew\nsd 1\ne2e4\nping 1\nremove\nusermove Nf3\nforce\nundo\ng8f6\nplayother\nd2d4");
    EXPECT_THAT(starting_with("move", lines), SizeIs(3));
    EXPECT_EQ(lines.at(5), "pong 1");
    EXPECT_THAT(lines, SizeIs(16));
}

TEST(Xboard, MovesNowOrNotAtAll) {
    Conversation engine;
    engine.ask("xboard\npost\nst 1000\ngo", " 8 ");
    EXPECT_THAT(starting_with("move", engine.ask("force\nping 1", "pong 1")), IsEmpty());
    engine.ask("go", " 8 ");
    EXPECT_THAT(starting_with("move", engine.ask("ping 2\n?", "pong 2")), SizeIs(1));
}

TEST(Xboard, PondersOnTheExpectedReply) {
    Conversation engine;
    const std::string guess = engine.ask("xboard\nnew\nhard\npost\nsd 5\ngo", "Hint: ").back().substr(6);
    engine.read_until(" 5 ");
    EXPECT_THAT(engine.ask("time 1000\notim 1000\nping 1", "pong"), ElementsAre("pong 1"));
    EXPECT_THAT(engine.ask("usermove " + guess, "move"), SizeIs(1)) << "a hit needs no new search";

    engine.read_until("Hint: ");
    engine.read_until(" 5 ");
    EXPECT_THAT(engine.ask("set ThinkOnOpponentsTime false\nusermove a7a5", "move"), Contains(StartsWith(" 1 ")));
    EXPECT_THAT(engine.finish(), Not(Contains(StartsWith("Hint"))));
}

TEST(Xboard, Analyses) {
    Conversation engine;
    engine.ask("xboard\ncores 2\nsetboard " + mate_in_one_fen + "\nanalyze", " 2 100001");
    EXPECT_THAT(engine.ask(".", "stat01").back(), MatchesRegex("stat01: [0-9]+ [0-9]+ [0-9]+ 0 20"));
    engine.ask("exclude a1a8\nping 1", "pong 1");
    EXPECT_THAT(engine.read_until(" 1 ").back(), Not(HasSubstr("Ra8")));
    engine.ask("a1b1\nundo\nping 2", "pong 2");
    EXPECT_THAT(engine.read_until(" 1 ").back(), EndsWith("Ra8#"));
    engine.ask("new\ne2e4\nping 3", "pong 3");
    EXPECT_THAT(starting_with("move", engine.read_until(" 4 ")), IsEmpty());
    engine.ask("exit\nping 4", "pong 4");
    EXPECT_THAT(engine.finish(), IsEmpty());
}

TEST(Xboard, ThrottlingKeepsTheLastIteration) {
    EXPECT_THAT(starting_with(" ", run_script("xboard\npost\nset PostThrottle 3600.5\nsd 4\ngo")),
                ElementsAre(StartsWith(" 4 ")));
    EXPECT_THAT(starting_with(" 3", run_script("xboard\npost\noption MultiPV=2\nsd 3\ngo")), SizeIs(2));
}

TEST(Xboard, AMissingBookTurnsTheBookOff) {
    const ScratchFolder folder;
    const std::string book =
        "xboard\nsd 1\nbook name " + folder.write("book.bin", book_entry(Game(), "h2h4", 3)).string();
    EXPECT_THAT(run_script(book + "\nbk\ngo"), ElementsAre(" h4 3", "", "move h2h4", _, _, _, "ReportEnd"));
    EXPECT_THAT(run_script(book + "\nbook name " + (folder / "missing.bin").string() + "\nbk"),
                ElementsAre(" No book moves", ""));
}

TEST(Xboard, AnEmptyBookTurnsTheBookOff) {
    const ScratchFolder folder;
    const std::string book = "xboard\nbook name " + folder.write("book.bin", book_entry(Game(), "h2h4", 3)).string();
    for (const std::string& empty : Lines{folder.write("empty.bin", "").string(), "/dev/null"}) {
        EXPECT_THAT(run_script(std::string(book).append("\nbook name ").append(empty).append("\nbk")),
                    ElementsAre(" No book moves", ""));
    }
}

TEST(Xboard, KeepsTheOverheadBackFromAFixedMoveTime) {
    xboard::TimeControl control;
    control.set_move_time("0.1");
    EXPECT_EQ(control.limits(0, 30ms).move_time, 70ms);
    EXPECT_EQ(control.limits(0, 300ms).move_time, 50ms);
}

TEST(Xboard, AButtonNeedsNoValue) {
    const std::string search = "\nsd 6" + go_from(start_fen_text);
    const Lines lines = run_script("xboard\nprotover 2" + search + "\noption Clear Hash" + search);
    EXPECT_THAT(lines, Contains("feature option=\"Clear Hash -button\""));
    const Lines efforts = starting_with("Searched", lines);
    EXPECT_EQ(nodes_reported(efforts.at(1)), nodes_reported(efforts.at(0)));
}

TEST(Xboard, ResignsOnlyByOption) {
    const std::string lost = "\nsd 3" + go_from("k7/8/8/8/8/8/8/1QK5 b");
    EXPECT_THAT(run_script("xboard" + lost).front(), StartsWith("move"));
    EXPECT_THAT(run_script("xboard\noption ResignScore=500" + lost), ElementsAre("resign"));
}

TEST(Xboard, ClaimsResults) {
    EXPECT_THAT(run_script("xboard" + go_from("k7/2Q5/1K6/8/8/8/8/8 b")), ElementsAre("1/2-1/2 {Stalemate}"));
    EXPECT_THAT(run_script("new\nsetboard " + mate_in_one_fen + "\na1a8"), ElementsAre("1-0 {White mates}"));
}

TEST(Xboard, CastlesInChess960) {
    const std::string game = "xboard\nnew\nvariant fischerandom\nsd 1\nforce\nsetboard 1r2k3/8/8/8/8/8/8/5K1R w Kq\n";
    EXPECT_EQ(run_script(game + "exclude all\ninclude O-O\ngo").front(), "move O-O");
    EXPECT_THAT(run_script(game + "h1h2\nO-O-O"), IsEmpty());
}

TEST(Xboard, EditsABoard) {
    EXPECT_THAT(run_script("xboard\nedit\n#\nKg6\nRa1\nQb1\nxb1\nc\nKh8\n.\nhint"), ElementsAre("Hint: a1a8"));
}

TEST(Xboard, BadInputGetsOneLineAndChangesNothing) {
    Conversation engine;
    engine.say("xboard\nforce\nsetboard " + mate_in_one_fen);
    for (const auto& [command, answer] : std::vector<std::pair<std::string, std::string>>{
             {"setboard 8/8/8/8/8/8/8/K7 w", "tellusererror Illegal position: Black has no king"},
             {"e2e4", "Illegal move: e2e4"},
             {"usermove xyz", "Illegal move: xyz"},
             {"frobnicate", "Error (unknown command): frobnicate"},
             {"undo", "Error (no move to take back): undo"},
             {"variant atomic", "Error (unknown variant): variant atomic"},
             {"st soon", "Error (\"soon\" is not a time): st soon"},
             {"level 40", "Error (\"\" is not a time): level 40"},
             {"set Foo 1", "Error (there is no option \"Foo\"): set Foo 1"},
             {"cores 0", "Error (Threads must be a whole number from 1 to 1024, not \"0\"): cores 0"}}) {
        EXPECT_THAT(engine.ask(command + "\nping 1", "pong"), ElementsAre(answer, "pong 1"));
    }
    EXPECT_EQ(engine.ask("sd 2\ngo", "move").back(), "move a1a8");
}

TEST(XboardTimeControl, CountsPeriodsFromTheLevelCommand) {
    xboard::TimeControl control;
    control.set_level(Words("2 1:30+5 0.5"), 10);
    EXPECT_THAT(*control.limits(10).clock, FieldsAre(90s, 500ms, 2));
    control.charge(10s, 11);
    EXPECT_THAT(*control.limits(13).clock, FieldsAre(80'500ms, 500ms, 1));
    control.charge(1s, 13);
    EXPECT_THAT(*control.limits(15).clock, FieldsAre(170s, 500ms, 2));
    control.set_remaining("123");
    EXPECT_EQ(control.limits(15).clock->remaining, 1230ms);
}

TEST(XboardTimeControl, NewRemovesTheDepthAndKeepsTheTime) {
    xboard::TimeControl control;
    control.set_depth("4");
    EXPECT_FALSE(control.limits(0).move_time);
    control.set_move_time("0.025");
    control.set_remaining("100");
    EXPECT_FALSE(control.limits(0).clock);
    control.new_game();
    EXPECT_FALSE(control.limits(0).depth);
    EXPECT_EQ(control.limits(0).move_time, 25ms);
}

TEST(CommandLine, TurnsFlagsIntoOptions) {
    const program::CommandLine line = program::parse_command_line(Lines{
        "--hash", "2G", "--cpus=3", "--logfile", "-", "--book", "b", "--egtbpath", "t", "genfens 1 seed 2", "quit"});
    EXPECT_THAT(line.options, ElementsAre(Pair("Hash", "2048"), Pair("Threads", "3"), Pair("BookFile", "b"),
                                          Pair("OwnBook", "true"), Pair("SyzygyPath", "t")));
    EXPECT_EQ(line.log_file, "");
    EXPECT_EQ(line.command, "genfens 1 seed 2 ");
    EXPECT_THAT(program::parse_command_line(Lines{"--hash", "256m"}).options, ElementsAre(Pair("Hash", "256")));
    for (const Lines& bad : {Lines{"--hash", "lots"}, Lines{"--hash"}, Lines{"--has", "1"}, Lines{"dance"}}) {
        EXPECT_THROW(static_cast<void>(program::parse_command_line(bad)), std::invalid_argument) << bad[0];
    }
}

}  // namespace
}  // namespace assay::testing
