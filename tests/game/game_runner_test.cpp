#include "game/adjudicator.hpp"
#include "game/clock.hpp"
#include "games.hpp"
#include "support/test_data.hpp"

namespace assay::runner {

using ::testing::HasSubstr;
using ::testing::Not;

/// On Windows, the "." of GoogleTest's regular expressions stops at the end of a line.
::testing::Matcher<std::string> has_in_order(const Flags& parts) {
    return ::testing::Truly([parts](const std::string& text) {
        std::size_t at = 0;
        for (const std::string& part : parts) at = text.find(part, at);
        return at != std::string::npos;
    });
}

TEST_P(BothProtocols, RecordsEachMoveWithItsSearch) {
    GameJob game = starting(job({"--moves=g1f3"}), "", {"e2e4", "e7e5"});
    game.number = 7;
    game.rules.keep_pv = true;
    const GameRecord record = played(game);
    EXPECT_EQ(record.number, 7);
    EXPECT_EQ(record.start, game.start);
    ASSERT_EQ(record.moves.size(), 12U);
    const MoveRecord& first = record.moves.front();
    EXPECT_EQ(first.score, EngineScore{});
    EXPECT_EQ(first.depth, 3);
    EXPECT_EQ(first.pv, "Nf3");
    EXPECT_EQ(first.search_time, 10ms);
    EXPECT_DOUBLE_EQ(first.node_growth.value(), 2);
    EXPECT_EQ(record.moves.back().first_move_beta, 90.5);

    const MoveRecord mute = played(job({"--mute"})).moves.front();
    EXPECT_FALSE(mute.score || mute.depth || mute.nodes || mute.search_time || mute.first_move_beta);
}

TEST_P(BothProtocols, TheRulesEndAGame) {
    const auto after = [](const std::string& fen, const std::string& moves) {
        return ending_of(starting(job({"--moves=" + moves}), fen));
    };
    EXPECT_EQ(after("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "a1a8"), "White checkmate");
    EXPECT_EQ(after("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "a1a7"), "draw fifty_moves");
    EXPECT_EQ(after("7k/8/6K1/8/8/8/8/5Q2 w", "f1f7"), "draw stalemate");
    EXPECT_EQ(after("7k/8/8/8/8/8/r7/KN6 w", "a1a2"), "draw dead_material");
    const GameJob shuffle = job({"--moves=g1f3,f3g1"}, {"--moves=g8f6,f6g8"});
    const GameRecord record = played(starting(shuffle, "", {"b1c3", "b8c6", "c3b1", "c6b8"}));
    EXPECT_EQ(ending_of(record), "draw repetition");
    EXPECT_EQ(record.moves.size(), 4U);
}

TEST_P(BothProtocols, EnginesAreReusedWhateverTheirColourUnlessRestarted) {
    const EngineLog log;
    GameJob game = job({log.flag()}, {log.flag()});
    GameRunner runner;
    for (const bool restart : {false, false, true, true}) {
        game.rules.restart = restart;
        std::swap(game.seats[0], game.seats[1]);
        EXPECT_EQ(ending_of(*runner.play(game)), full_length);
    }
    EXPECT_EQ(log.starts().size(), 4U);
}

TEST_P(BothProtocols, SelfplayTakesOneProcessWhereTheProtocolAllows) {
    const EngineLog log;
    GameJob game = job({log.flag()});
    game.seats[1] = game.seats[0];
    GameRunner runner;
    for (int round = 0; round < 2; ++round) EXPECT_EQ(ending_of(*runner.play(game)), full_length);
    EXPECT_EQ(log.starts().size(), GetParam() == Protocol::uci ? 1U : 2U);
}

TEST(GameRunner, AProcessThatPlaysBothSidesIsReplacedAfterAFaultAsBlack) {
    const EngineLog log;
    GameJob game = job_between(Protocol::uci, {"--fault=crash", "--once=" + (log.folder / "crashed").string()});
    game = starting(game, "", {"e2e4"});
    game.seats[1] = game.seats[0];
    GameRunner runner;
    EXPECT_THAT(ending_of(*runner.play(game)), ::testing::StartsWith("fault crash by Black"));
    EXPECT_EQ(ending_of(*runner.play(game)), full_length);
}

TEST_P(BothProtocols, OptionsOfAGameReachTheRunningEngine) {
    const EngineLog log;
    GameJob game = job({log.flag()});
    GameRunner runner;
    const GameRecord first = *runner.play(game);
    game.seats[0].game_options = {{"seed", "5", ""}};
    EXPECT_NE(runner.play(game)->moves.back().move, first.moves.back().move);
    EXPECT_EQ(log.starts().size(), 1U);
}

TEST_P(BothProtocols, EachProcessHasAFolderOfItsOwn) {
    const EngineLog log;
    GameJob game = job({"--log=log"}, {});
    game.seats[0].spec.name = "../a b";
    game.rules.scratch = (log.folder / "new/scratch").string();
    played(game);
    played(game);
    int folders = 0;
    for (const auto& folder : std::filesystem::directory_iterator(game.rules.scratch)) {
        EXPECT_TRUE(exists(folder.path() / "log")) << "an empty folder is removed";
        ++folders;
    }
    EXPECT_EQ(folders, 2);
}

TEST_P(BothProtocols, Chess960Castling) {
    const EngineLog log;
    GameJob game = starting(job({"--moves=O-O"}, {log.flag()}), "1k6/pp6/8/8/8/8/5PPP/5K1R w K - 0 1");
    game.rules.chess960 = true;
    game.rules.max_plies = 4;
    EXPECT_EQ(ending_of(game), full_length);
    EXPECT_THAT(log.text(), GetParam() == Protocol::uci
                                ? has_in_order({"UCI_Chess960 value true", " w H - 0 1 moves f1h1"})
                                : has_in_order({"variant fischerandom", "\nO-O\n"}));
}

TEST(GameRunner, WhatAUciEngineIsSent) {
    const EngineLog log;
    GameJob game = starting(job_between(Protocol::uci, {log.flag()}), "", {"e2e4", "e7e5"});
    game.seats[0].limits = TimeControl{40, 60s, 500ms};
    game.seats[1].limits = TimeControl{40, 30s, 250ms};
    game.seats[0].spec.hash_mb = 4096;
    game.seats[0].spec.options = {{"ownbook", "ON", ""}};
    game.seats[0].spec.init = {"raw line"};
    played(game);
    EXPECT_THAT(log.text(), HasSubstr(R"(uci
setoption name Threads value 1
setoption name Hash value 1024
setoption name OwnBook value false
setoption name Ponder value false
setoption name OwnBook value true
raw line
isready
ucinewgame
isready
position startpos moves e2e4 e7e5
go wtime 60000 btime 30000 winc 500 binc 250 movestogo 39
)"));
}

TEST(GameRunner, WhatAnXboardEngineIsSent) {
    const EngineLog log;
    GameJob game = starting(job_between(Protocol::xboard, {log.flag(), "--name=Typhoon 1.0"}), "", {"e2e4", "e7e5"});
    played(limited(game, TimeControl{0, 61500ms, 10ms}));
    EXPECT_THAT(log.text(), HasSubstr(R"(accepted done
memory 64
cores 1
option Use Book=0
ping 1
new
force
easy
post
book name /none
set ThinkOnOpponentsTime false
set PostThrottle 0.0
level 0 1:02 0.01
e2e4
e7e5
ping 2
time 6150
otim 6150
go
)"));
    EXPECT_THAT(log.text(), HasSubstr("result 1/2-1/2 {max_plies}"));
    played(limited(game, MoveTime{20ms}));
    played(limited(game, FixedNodes{5000}));
    game.seats[0].spec.args.emplace_back("--features=nps=1");
    played(limited(game, FixedNodes{7000}));
    EXPECT_THAT(log.text(), has_in_order({"\nst 0.02\n", "\nsn 5000\n", "\nst 1\nnps 7000\n"}));
}

TEST(GameRunner, XboardFeaturesAreHonoured) {
    const std::string fen = "r3k2r/pppq1ppp/8/8/8/8/PPPQ1PPP/R3K2R b KQkq - 0 1";
    const auto game = [&](const Flags& flags) { return starting(job_between(Protocol::xboard, flags), fen, {"e8c8"}); };
    const Move expected = played(game({})).moves.back().move;
    for (const std::string features : {"setboard=0 ping=1", "ping=0 setboard=1", "san=1", "usermove=1 san=1 setboard=1",
                                       "usermove=1", "reuse=0", "done=0", "time=0", "none"}) {
        GameJob job = game({"--features=" + features});
        if (features == "none") job.seats[0].spec.protocol = Protocol::xboard1;
        GameRunner runner;
        for (int round = 0; round < 2; ++round) {
            const GameRecord record = *runner.play(job);
            ASSERT_EQ(ending_of(record), full_length) << features;
            EXPECT_EQ(record.moves.back().move, expected) << features;
        }
    }
}

TEST(GameRunner, DoneZeroExtendsTheHandshakeAndTimeZeroSparesTheClocks) {
    const EngineLog log;
    const Flags flags{log.flag(), "--features=done=0 time=0", "--slow-start=2200", "--declare=feature usermove=0"};
    EXPECT_EQ(ending_of(limited(job_between(Protocol::xboard, flags), TimeControl{0, 60s, {}})), full_length);
    EXPECT_THAT(log.text(), has_in_order({"accepted usermove", "\nnew\n"}));
    EXPECT_THAT(log.text(), Not(HasSubstr("otim")));
}

TEST(GameRunner, StatisticsAfterAMoveBelongToThatMove) {
    for (const Flags& flags : std::vector<Flags>{{},
                                                 {"--report=old"},
                                                 {"--report=unended", "--report-delay=5"},
                                                 {"--report=unended", "--report-delay=5", "--features=ping=0"},
                                                 {"--say=pong 2", "--say=pong 3"}}) {
        const GameRecord record = played(job_between(Protocol::xboard, flags, flags));
        ASSERT_EQ(ending_of(record), full_length);
        for (std::size_t ply = 0; ply < record.moves.size(); ++ply) {
            EXPECT_EQ(record.moves[ply].nodes, 101 + ply) << ::testing::PrintToString(flags);
            EXPECT_EQ(record.moves[ply].first_move_beta, 90.5);
        }
    }
}

TEST(GameRunner, TyphoonsScoreFollowsItsMoveAndIsInTimeForAdjudication) {
    const auto typhoon = [](const std::string& score) {
        return Flags{"--name=typhoon 1.00", "--mute", "--moves=e2e4",
                     "--say-after=tellothers d4, " + score + ", 0.1s, 115knps, PV=e4 e5"};
    };
    GameJob job = job_between(Protocol::xboard, typhoon("+6.00"), typhoon("-6.00"));
    job.seats[1].spec.args.emplace_back("--moves=e7e5");
    job.rules.resign = ResignRule{1, 500};
    job.rules.keep_pv = true;
    const GameRecord record = played(job);
    EXPECT_EQ(ending_of(record), "White resign_adjudication");
    ASSERT_EQ(record.moves.size(), 2U);
    EXPECT_EQ(record.moves[0].score, (EngineScore{{}, 600}));
    EXPECT_EQ(record.moves[0].depth, 4);
    EXPECT_EQ(record.moves[0].pv, "e4 e5");

    const Flags renamed{"--mute", "--say-after=tellothers d4, -0.35, 0.1s, 115knps, PV="};
    for (const MoveRecord& move : played(job_between(Protocol::xboard, renamed, renamed)).moves) {
        EXPECT_EQ(move.score, (EngineScore{{}, -35}));
    }
    EXPECT_EQ(ending_of(job_between(Protocol::xboard, {"--name=typhoon", "--say-after=tellics resign"})),
              "Black resignation");
}

TEST(GameRunner, AMovePrintedInBothFormsIsMadeOnce) {
    EXPECT_EQ(ending_of(job_between(Protocol::xboard, {"--say-after=1. ... a1a1", "--report-delay=5"})), full_length);
}

TEST(GameRunner, TablebasesAdjudicate) {
    SKIP_WITHOUT_TEST_DATA();
    const auto after = [](const std::string& fen, const std::string& moves) {
        GameJob game = starting(job_between(Protocol::uci, {"--moves=" + moves}), fen);
        game.rules.syzygy_path = (testing::test_data() / "syzygy").string();
        game.rules.max_plies = 1;
        return ending_of(game);
    };
    EXPECT_EQ(after("6k1/8/8/8/8/8/r7/KNB5 w", "a1a2"), "White tablebase");
    EXPECT_EQ(after("6k1/8/8/8/8/8/r7/KNN5 w", "a1a2"), "draw tablebase");
    EXPECT_EQ(after("6k1/8/8/8/8/8/8/KNB5 w - - 90 99", "a1a2"), full_length) << "too late to win";
}

TEST(Clock, AddsTheIncrementAndEachNewPeriod) {
    Clock clock({2, 10s, 1s}, 3);
    EXPECT_EQ(clock.reading().moves_to_go, 1);
    clock.charge(4s);
    EXPECT_EQ(clock.reading().remaining, 17s);
    EXPECT_EQ(clock.reading().moves_to_go, 2);
    clock.charge(17050ms);
    EXPECT_EQ(clock.reading().remaining, 1s);
}

namespace {

/// The verdict after moves by White and Black in turn, with these scores from the mover's view.
std::optional<Result> adjudicated(const GameRules& rules, const std::vector<std::optional<int>>& scores) {
    Adjudicator adjudicator(rules, nullptr);
    Colour mover = Colour::white;
    for (const auto& score : scores) {
        adjudicator.observe(mover, score ? std::optional(EngineScore{{}, *score}) : std::nullopt, Position());
        mover = ~mover;
    }
    return adjudicator.verdict(parse_fen("k7/8/8/8/8/8/8/KR6 w - - 0 31"));
}

}  // namespace

TEST(Adjudicator, BothEnginesMustAgreeOnAWin) {
    GameRules rules;
    rules.resign = ResignRule{2, 500};
    EXPECT_EQ(adjudicated(rules, {0, 0, -500, 600, -700, 500}),
              (Result{Colour::black, Termination::resign_adjudication}));
    EXPECT_FALSE(adjudicated(rules, {0, 600, -700, 500}));
    EXPECT_FALSE(adjudicated(rules, {600, 600, 600, 600, 600, 600}));
    EXPECT_FALSE(adjudicated(rules, {600, -600, 600, {}, 600, -600}));
}

TEST(Adjudicator, BothEnginesMustAgreeOnADrawLateEnough) {
    GameRules rules;
    rules.draw = DrawRule{30, 2, 10};
    EXPECT_EQ(adjudicated(rules, {10, -10, 0, 3}), (Result{{}, Termination::draw_adjudication}));
    EXPECT_FALSE(adjudicated(rules, {10, -11, 0, 3}));
    EXPECT_FALSE(adjudicated(rules, {0, {}, 0, {}}));
    rules.draw->from_move = 31;
    EXPECT_FALSE(adjudicated(rules, {10, -10, 0, 3}));
}

TEST(Adjudicator, OnlyTheFirstScoreMakesAStartLopsided) {
    GameRules rules;
    rules.max_start_score = 300;
    EXPECT_EQ(adjudicated(rules, {-301}), (Result{{}, Termination::lopsided_start}));
    EXPECT_FALSE(adjudicated(rules, {300, 900}));
}

}  // namespace assay::runner
