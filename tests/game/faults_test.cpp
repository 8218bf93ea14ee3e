#include "games.hpp"
#include "support/processes.hpp"

namespace assay::runner {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::StartsWith;

const std::vector<Limits> every_kind_of_limit{FixedDepth{3}, FixedNodes{100}, MoveTime{10ms}, TimeControl{0, 20ms, {}}};

}  // namespace

INSTANTIATE_TEST_SUITE_P(Game, BothProtocols, ::testing::Values(Protocol::uci, Protocol::xboard),
                         [](const auto& test) { return test.param == Protocol::uci ? "uci" : "xboard"; });

TEST_P(BothProtocols, ADeathIsAFaultUnderAnyLimit) {
    for (const Limits& limits : every_kind_of_limit) {
        GameJob crash = limited(job({}, {"--fault=crash", "--at=2"}), limits);
        crash.rules.time_margin = 30s;
        const GameRecord record = played(crash);
        EXPECT_EQ(ending_of(record), "fault crash by Black: " + std::string(testing::fate_of_a_crash) + " on its move");
        EXPECT_EQ(record.moves.size(), 3U);
        const auto& fault = std::get<Fault>(record.ending);
        EXPECT_EQ(parse_fen(fault.fen).fullmove_number(), 2);
        EXPECT_THAT(fault.last_lines, Contains(StartsWith("! last words")));
        EXPECT_THAT(fault.last_lines, Contains(StartsWith("> go")));
    }
    EXPECT_EQ(ending_of(job({"--fault=exit"})), "fault crash by White: exited with status 9 on its move");
}

TEST(Faults, AnEngineThatClosesItsOutputHasCrashed) {
    EXPECT_EQ(ending_of(job_between(Protocol::uci, {"--fault=close"})),
              "fault crash by White: closed its output on its move");
}

TEST_P(BothProtocols, SilenceOrAnEndlessFloodIsAHangUnderAnyLimit) {
    for (const char* fault : {"--fault=hang", "--fault=flood"}) {
        for (const Limits& limits : every_kind_of_limit) {
            GameJob hang = limited(job({fault}), limits);
            hang.rules.move_timeout = 20ms;
            hang.rules.time_margin = {};
            EXPECT_THAT(ending_of(hang), StartsWith("fault hang by White: made no move in"));
        }
    }
}

TEST_P(BothProtocols, AnIllegalOrUnreadableMoveIsAFault) {
    EXPECT_EQ(ending_of(job({moving("e2e5")})), R"(fault illegal_move by White: played "e2e5", which is illegal)");
    EXPECT_THAT(ending_of(job({moving("0000")})), StartsWith("fault illegal_move"));
    EXPECT_EQ(ending_of(job({}, {moving("é?")})),
              R"(fault unreadable_move by Black: played "\xc3\xa9?", which is no move)");
    EXPECT_THAT(ending_of(job({moving("")})), StartsWith("fault unreadable_move"));
}

TEST(Faults, ARefusedLegalMoveIsAFault) {
    const GameJob job = job_between(Protocol::xboard, {"--moves=e2e4"}, {"--reject-moves"});
    EXPECT_EQ(ending_of(job), "fault refused_move by Black: refused a legal move: Illegal move: e2e4");
    EXPECT_THAT(ending_of(starting(job, "", {"d2d4"})), StartsWith("fault refused_move by Black"));
    EXPECT_THAT(ending_of(starting(job_between(Protocol::xboard, {"--refuse=setboard"}), "k7/8/8/8/8/8/8/KR6 w")),
                StartsWith("fault refused_move by White: refused the position"));
    EXPECT_EQ(ending_of(job_between(Protocol::xboard, {"--refuse=easy", "--say=Illegal move"})), full_length);
}

TEST_P(BothProtocols, OnlyTheEngineAtFaultIsRestarted) {
    const EngineLog faulty;
    const EngineLog sound;
    const GameJob once =
        job({faulty.flag(), "--fault=crash", "--once=" + (faulty.folder / "once").string()}, {sound.flag()});
    GameRunner runner;
    EXPECT_THAT(ending_of(*runner.play(once)), StartsWith("fault crash"));
    EXPECT_EQ(ending_of(*runner.play(once)), full_length);
    EXPECT_EQ(faulty.starts().size(), 2U);
    EXPECT_EQ(sound.starts().size(), 1U);
}

TEST_P(BothProtocols, AFailedStartIsAFaultOfThatGame) {
    EXPECT_EQ(ending_of(job({}, {"--start=exit"})),
              "fault failed_start by Black: exited with status 3 before the handshake");
}

TEST_P(BothProtocols, ADeathBetweenGamesCostsNone) {
    const EngineLog log;
    GameRunner runner;
    EXPECT_EQ(ending_of(*runner.play(job({log.flag()}))), full_length);
    testing::kill_process(log.starts().at(0));
    EXPECT_EQ(ending_of(*runner.play(job({log.flag()}))), full_length);
}

TEST_P(BothProtocols, ALateMoveLosesOnTimeAndReachesNoOtherGame) {
    const EngineLog log;
    const GameJob late = job({"--fault=late", "--late=400", "--once=" + (log.folder / "once").string()});
    GameRunner runner;
    const GameRecord lost = *runner.play(limited(late, TimeControl{0, 10ms, {}}));
    EXPECT_EQ(ending_of(lost), "Black time_forfeit");
    EXPECT_TRUE(lost.moves.empty());
    EXPECT_EQ(ending_of(*runner.play(starting(late, "7k/pp6/8/8/8/8/8/KR6 w"))), full_length);
}

TEST(Faults, TheFlagDrawsAgainstASideThatCannotMate) {
    GameJob late = limited(job_between(Protocol::uci, {"--sleep=200"}), TimeControl{0, 1ms, {}});
    late.rules.time_margin = {};
    const auto flag_of_white = [&](const std::string& board) { return ending_of(starting(late, board + " w")); };
    for (const char* board : {"7k/8/8/8/8/8/8/KR6", "6bk/8/8/8/8/8/8/KR6", "6bk/8/8/8/8/8/8/KQR5",
                              "6nk/8/8/8/8/8/8/KQ6", "4b1bk/8/8/8/8/8/8/KBR5"}) {
        EXPECT_EQ(flag_of_white(board), "draw time_forfeit") << board;
    }
    for (const char* board :
         {"6nk/8/8/8/8/8/8/KR6", "6nk/8/8/8/8/8/8/KB6", "5nnk/8/8/8/8/8/8/KQ6", "6bk/8/8/8/8/8/8/KN6",
          "6bk/8/8/8/8/8/1P6/K7", "6bk/8/8/8/8/8/8/K1B5", "5bbk/8/8/8/8/8/8/KR6", "7k/7p/8/8/8/8/8/KQ6"}) {
        EXPECT_EQ(flag_of_white(board), "Black time_forfeit") << board;
    }
}

TEST(Faults, AMoveWithinTheMarginIsInTime) {
    GameJob slow = limited(job_between(Protocol::uci, {"--sleep=20"}), TimeControl{0, 1ms, {}});
    slow.rules.time_margin = 30s;
    EXPECT_EQ(ending_of(slow), full_length);
}

TEST_P(BothProtocols, AnOverrunOfTheTimeAMoveIsOnlyCounted) {
    GameJob slow = job({"--sleep=300"});
    slow.seats[0].limits = MoveTime{10ms};
    slow.seats[1].limits = MoveTime{30s};
    slow.rules.max_plies = 2;
    const GameRecord record = played(slow);
    EXPECT_EQ(ending_of(record), full_length);
    EXPECT_EQ(record.overruns, (std::array{1, 0}));
}

TEST_P(BothProtocols, NoiseDoesNotDisturbAGame) {
    const GameRecord quiet = played(job({}));
    for (const char* noise : {"--noise=lines", "--noise=long", "--noise=binary", "--noise=stderr", "--crlf"}) {
        const GameRecord record = played(job({noise, "--at=2"}));
        ASSERT_EQ(ending_of(record), full_length) << noise;
        EXPECT_EQ(record.moves.back().move, quiet.moves.back().move) << noise;
        EXPECT_EQ(record.moves[2].depth, 3) << noise;
    }
}

TEST_P(BothProtocols, AnEngineThatStopsReadingBlocksNothing) {
    GameJob deaf = job({"--fault=deaf"});
    deaf.rules.move_timeout = 1s;
    EXPECT_THAT(ending_of(deaf), StartsWith("fault hang by White"));
}

TEST_P(BothProtocols, AGameCanBeAbandoned) {
    const EngineLog log;
    GameRunner runner;
    const std::jthread other([&] {
        testing::comes_true([&] { return log.text().find("\ngo") != std::string::npos; });
        runner.abandon();
    });
    EXPECT_FALSE(runner.play(job({log.flag(), "--fault=hang"})));
}

TEST_P(BothProtocols, MovesAreAcceptedInAnySpelling) {
    for (const std::string move : {"e7e8Q", "O-O", "e1h1", "Rh5"}) {
        GameJob spelt = starting(job({"--moves=" + move}), "8/4P3/k7/8/8/8/8/4K2R w K - 0 1");
        spelt.rules.max_plies = 2;
        EXPECT_EQ(ending_of(spelt), full_length) << move;
    }
    EXPECT_EQ(ending_of(job({"--san"})), full_length);
}

TEST(Faults, EveryResignationIsAResult) {
    for (const std::string line : {"resign", "tellics resign", "computer resigns", "0-1 {White resigns}"}) {
        EXPECT_EQ(ending_of(job_between(Protocol::xboard, {"--instead=" + line})), "Black resignation") << line;
        EXPECT_EQ(ending_of(job_between(Protocol::xboard, {"--say-after=" + line})), "Black resignation") << line;
    }
    EXPECT_EQ(ending_of(job_between(Protocol::uci, {}, {"--instead=resign"})), "White resignation");
}

TEST(Faults, AClaimDecidesNothing) {
    for (const std::string claim :
         {"1-0 {White mates}", "0-1 {Black mates}", "1/2-1/2 {Draw}", "1-0 {Black resigns}"}) {
        EXPECT_EQ(ending_of(job_between(Protocol::xboard, {"--say=" + claim, "--say-after=" + claim})), full_length);
    }
    GameJob stubborn = job_between(Protocol::xboard, {"--instead=1-0 {White mates}"});
    stubborn.rules.move_timeout = 1s;
    EXPECT_THAT(ending_of(stubborn), HasSubstr("a claim that the board does not bear out: 1-0 {White mates}"));
}

}  // namespace assay::runner
