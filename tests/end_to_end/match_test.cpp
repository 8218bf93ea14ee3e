#include "end_to_end/runner_fixture.hpp"
#include "notation/fen.hpp"

namespace assay::testing {
namespace {

using Match = Runner;
using Usage = Runner;
using Faults = Runner;

TEST_F(Match, PrintsFourLinesAndPassesTheStrongerEngine) {
    const Outcome match = play("weak.json strong.json --games 61 --gate --out run");
    EXPECT_EQ(match.status, 0);
    EXPECT_THAT(
        match.out,
        ::testing::MatchesRegex(
            "TIME_CONTROL: both sides sd 8\n"
            "CANDIDATE_SCORE=[01]\\.[0-9]{4} GAMES=60 WINS=[0-9]+ DRAWS=[0-9]+ LOSSES=[0-9]+ ELO=\\+[^ ]+\\+/-[^ ]+ "
            "LOWER95=[01]\\.[0-9]{4} TC=sd8 MODEL=pentanomial PTNML=\\[[0-9,]+\\] VERDICT=PASS "
            "NELO=[^ ]+ LOS=[0-9.]+%\n"
            "CANDIDATE_STATS: nps=[0-9]+ ebf=[0-9.]+ local_ebf=[0-9.]+ depth=[0-9.]+ first_move_beta=[0-9.]+% "
            "nodes=[0-9]+ plies=[0-9]+\n"
            "HEAD_STATS:      nps=[^\n]+\n"));
    EXPECT_THAT(match.err, HasSubstr("OPENING_SEED=1\n"));
    EXPECT_EQ(occurrences(match.err, "/60 games"), 6);
    EXPECT_THAT(read("run/result.json"), HasSubstr(R"("verdict": "PASS")"));
    EXPECT_THAT(read("run/match.log"), HasSubstr("VERDICT=PASS"));

    int wins = 0;
    const std::vector<PgnGame> played = games("run/games.pgn");
    ASSERT_EQ(played.size(), 60U);
    for (std::size_t game = 0; game < played.size(); ++game) {
        EXPECT_EQ(played[game].tag("Round"), std::to_string(game + 1));
        EXPECT_EQ(played[game].tag("White"), game % 2 == 0 ? "candidate" : "baseline");
        EXPECT_EQ(played[game].moves[7], played[game ^ 1].moves[7]);
        wins += played[game].result == (game % 2 == 0 ? PgnResult::white_wins : PgnResult::black_wins) ? 1 : 0;
    }
    EXPECT_EQ(match["WINS"], std::to_string(wins));
}

TEST_F(Match, TheGateGivesTheVerdictAsItsStatus) {
    EXPECT_EQ(play("strong.json weak.json --games 60 --gate").status, 1);
    EXPECT_EQ(play("strong.json weak.json --games 4").status, 0);
    EXPECT_EQ(play("weak.json strong.json --games 4 --gate").status, 3);
    const Outcome same = play("weak.json weak.json --games 60 --max-plies 10 --gate");
    EXPECT_EQ(same.status, 3);
    EXPECT_THAT(same.err, HasSubstr("both games of every pair were the same game"));
}

TEST_F(Match, AnSprtStopsAtTheSamePairWithAnyWorkers) {
    const std::string test = "weak.json strong.json --sprt --elo0 -5 --elo1 100 --gate";
    const Outcome one = play(test + " --workers 1 --out one");
    const Outcome five = play(test + " --workers 5 --out five");
    EXPECT_EQ(one.status, 0);
    EXPECT_THAT(one.out,
                ContainsRegex(" TC=sd8 SPRT=H1 LLR=\\+[0-9.]+ BOUNDS=\\[-2.944,2.944\\] ELO0=-5.0 ELO1=100.0 MODEL="));
    EXPECT_THAT(one.err, ContainsRegex("expect about [0-9]+ games \\([0-9hms ]+\\) if the gain is -5 Elo"));
    EXPECT_EQ(verdict_lines(one), verdict_lines(five));
    EXPECT_EQ(transcript("one/games.pgn"), transcript("five/games.pgn"));
    EXPECT_EQ(std::to_string(games("five/games.pgn").size()), five["GAMES"]);
}

TEST_F(Match, OddsFollowTheEngineAndAreMeasured) {
    engine("head", {"--log=head.log"});
    engine("candidate", {"--log=candidate.log"});
    const Outcome timed = play("head.json candidate.json --st 1 --odds 2 --games 2 --max-plies 4");
    EXPECT_THAT(timed.out,
                ::testing::StartsWith("TIME_CONTROL: head=1.0s/move candidate=2.0s/move  *** TIME ODDS ***\n"));
    EXPECT_EQ(timed["TC"], "ODDS(head=1.0s,cand=2.0s)");
    EXPECT_THAT(read("head.log"), ::testing::AllOf(HasSubstr("movetime 1000"), Not(HasSubstr("movetime 2000"))));
    EXPECT_THAT(read("candidate.log"), ::testing::AllOf(HasSubstr("movetime 2000"), Not(HasSubstr("movetime 1000"))));

    // The fake engine reports the same nodes under any limit.
    const Outcome ignored =
        play("candidate.json candidate.json --sn-head 100 --sn-candidate 300 --games 2 --max-plies 4");
    EXPECT_EQ(ignored["ODDS_MEASURED"], "1.00");
    EXPECT_THAT(ignored.err, HasSubstr("was given odds of 3.00 but used 1.00"));
}

TEST_F(Match, WithoutTheSwapEachOpeningIsPlayedOnce) {
    const Outcome match =
        play("weak.json strong.json --no-color-swap --games 5 --max-plies 2 --out run --candidate-name 'A \"b\" \\'");
    EXPECT_EQ(match["GAMES"], "5");
    EXPECT_EQ(match["PTNML"], "");
    std::string openings;
    bool candidate_is_white = true;
    for (const PgnGame& game : games("run/games.pgn")) {
        EXPECT_EQ(game.tag(std::exchange(candidate_is_white, !candidate_is_white) ? "White" : "Black"), "A \"b\" \\");
        EXPECT_EQ(game.tag("Ending"), "max_plies");
        Position position;
        for (const PgnMove& move : game.moves) {
            if (move.comment == "book") position.play(move.move);
        }
        openings += to_fen(position) + '\n';
    }
    EXPECT_EQ(run("openings --pgn pool.pgn --opening-seed 1 --count 5").out, openings);
}

TEST_F(Match, ASmallPoolCutsAFixedMatchShortAndIsReusedByATimedOne) {
    pool("small.pgn", 3);
    const std::string match = "weak.json strong.json --pgn small.pgn --opening-plies 8-8 --games 10 --max-plies 2";
    const Outcome fixed = play(match + " --out run");
    EXPECT_EQ(fixed["GAMES"], "6");
    EXPECT_THAT(fixed.err, HasSubstr("the pool runs out after 3 openings: the run is cut short"));
    EXPECT_THAT(run("report run").err, Not(HasSubstr("not finished")));
    const Outcome timed = play(match + " --tc 100+1 --out timed");
    EXPECT_EQ(games("timed/games.pgn").size(), 10U);
    EXPECT_THAT(timed.err, HasSubstr("reused"));
    const Outcome listed = run("openings --pgn small.pgn --opening-plies 8-8 --count 10");
    EXPECT_EQ(occurrences(listed.out, "\n"), 3);
    EXPECT_THAT(listed.err, HasSubstr("runs out"));
}

TEST_F(Match, JsonEventsReplaceTheText) {
    const Outcome match = play("weak.json strong.json --games 10 --max-plies 2 --json");
    EXPECT_EQ(occurrences(match.out, "\n"), occurrences(match.out, "}\n"));
    EXPECT_EQ(occurrences(match.out, R"("event":"game")"), 10);
    for (const char* event : {"start", "progress", "warning", "summary"}) {
        EXPECT_EQ(occurrences(match.out, std::string(R"("event":")") + event), 1) << event;
    }
}

TEST_F(Match, WhatAnEngineDoesNotReportIsNotZero) {
    engine("mute", {"--mute"});
    const Outcome match = play("weak.json mute.json --games 2 --max-plies 4");
    EXPECT_THAT(
        match.out,
        HasSubstr("CANDIDATE_STATS: nps=n/a ebf=n/a local_ebf=n/a depth=n/a first_move_beta=n/a nodes=n/a plies=4"));
    EXPECT_EQ(occurrences(match.err, "no sign of a search"), 1);
}

TEST_F(Match, AnEngineFileSetsUpItsEngine) {
    std::filesystem::create_directories(folder / "files/home");
    std::filesystem::create_symlink(FAKE_ENGINE, folder / "files/fake");
    folder.write("files/full.json",
                 "\xef\xbb\xbf"
                 R"({"command": "./fake", "args": ["--log=log"], "dir": "home", "name": "Full",
        "protocol": "uci", "options": {"Seed": 7, "Knob": 1}, "init": ["hello there"]})");
    const Outcome match = play(
        "weak.json files/full.json --games 2 --max-plies 2 --option Knob=2 --candidate-option knob=3 --hash 16 --out "
        "run");
    ASSERT_EQ(match.status, 0) << match.err;
    const std::string log = read("files/home/log");
    for (const char* line : {"Hash value 16", "Seed value 7", "Knob value 3", "hello there"})
        EXPECT_THAT(log, HasSubstr(line));
    EXPECT_THAT(log, Not(ContainsRegex("Knob value [12]")));
    EXPECT_EQ(games("run/games.pgn")[0].tag("White"), "Full");
}

TEST_F(Match, AffinityGivesAnEngineOneCpu) {
    const auto script = folder.write("pinned", "#!/bin/sh\nnproc >cpus\nexec '" FAKE_ENGINE "'\n");
    std::filesystem::permissions(script, std::filesystem::perms::owner_all);
    EXPECT_EQ(play("weak.json pinned --games 2 --max-plies 2 --workers 1 --affinity").status, 0);
    EXPECT_EQ(read("cpus"), "1\n");
}

TEST_F(Usage, EachMistakeIsNamed) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"--sd 3 --st 1", "--sd and --st are two kinds of limit"},
        {"--st-head 1 --tc-candidate 1", "two kinds of limit"},
        {"--odds 2", "odds need --st, --tc or --sn"},
        {"--st 1 --odds 2 --st-candidate 3", "--odds and --st-candidate"},
        {"--st 1 --odds 1", "leave both sides equal"},
        {"--st-head 1", "the candidate is left without a limit"},
        {"--sprt --elo0 5 --elo1 5", "--elo0 5 must be below --elo1 5"},
        {"--alpha 1", "--alpha 1: must be above 0 and below 1"},
        {"--games 1", "--games 1: must be a whole number from 2"},
        {"--st nan", "--st nan: must be a number"},
        {"--tc 10+x", "--tc 10+x: must be [MOVES/]BASE[+INC]"},
        {"--workers 0", "--workers 0"},
        {"--opening-plies 9-8", "--opening-plies 9-8"},
        {"--resign 3", "--resign 3: must be MOVES:CP"},
        {"--syzygy nowhere", "--syzygy nowhere"},
        {"--model best", "must be one of pentanomial, logistic, normalized, classic"},
        {"--gam 4", "unknown flag --gam (did you mean --games?)"},
        {"-x", "unknown flag -x"},
        {"third", "unexpected \"third\""},
        {"--option Hash", "must be NAME=VALUE"},
        {"--candidate-option Hahs=16",
         R"(--candidate-option Hahs=16: strong.json has no option "Hahs" (did you mean "Hash"?))"},
        {"--pgn missing.pgn", "missing.pgn"},
        {"--pgn-out pool.pgn", "another use for that file"},
        {"--threads 1024 --affinity", "--affinity needs 2048 CPUs"},
    };
    for (const auto& [flags, cause] : mistakes) expect_refusal(playing("weak.json strong.json " + flags), cause);
    expect_refusal(playing("weak.json strong.json --workers 20"), "file descriptors", "ulimit -n 64; exec");
    expect_refusal("weak.json", "too few arguments");
    expect_refusal("resum run --pgn pool.pgn", "did you mean \"matchrunner resume\"");
}

TEST_F(Usage, AnEngineThatCannotPlayIsRefusedBeforeGameOne) {
    engine("exits", {"--start=exit"});
    folder.write("slip.json", R"({"comand": "x"})");
    folder.write("torn.json", R"({"command": )");
    folder.write("twice.json", R"({"command": "x", "command": "y"})");
    const std::vector<std::pair<std::string, std::string>> engines{{"./missing", "./missing: no such file"},
                                                                   {"pool.pgn", "pool.pgn is not executable"},
                                                                   {"exits.json", "exits.json"},
                                                                   {"slip.json", "did you mean \"command\""},
                                                                   {"torn.json", "torn.json: not valid JSON"},
                                                                   {"twice.json", "given twice"}};
    for (const auto& [name, cause] : engines) expect_refusal(playing("weak.json " + name + " --out run"), cause);
    EXPECT_FALSE(std::filesystem::exists(folder / "run"));
}

TEST_F(Usage, HelpListsTheFlagsWithTheirDefaults) {
    EXPECT_THAT(run("--help").out, ContainsRegex("--max-plies N +Plies[^\n]*\\(default: 200\\)"));
    EXPECT_THAT(run("selfplay --help").out, ContainsRegex("--max-plies N +Plies[^\n]*\\(default: 0\\)"));
}

TEST_F(Faults, AFaultAbortsItsGameAndItsPairIsNotScored) {
    engine("flaky", {"--fault=crash", "--at=2", "--once=crashed"});
    const Outcome match = play("weak.json flaky.json --games 6 --max-plies 8 --workers 1 --out run");
    EXPECT_EQ(match.status, 0);
    EXPECT_THAT(match.out, ContainsRegex("GAMES=4 .* ABORTED=1 MODEL=.* VERDICT=INVALID"));
    const std::vector<PgnGame> played = games("run/games.pgn");
    ASSERT_EQ(played.size(), 6U);
    EXPECT_EQ(played[0].result, PgnResult::unknown);
    EXPECT_EQ(played[1].result, PgnResult::draw);
    EXPECT_THAT(read("run/match.log"),
                ContainsRegex("game 1 ABORTED at ply [0-9]+: candidate \\(White\\) .*signal.*position: .*go depth 8"));
}

TEST_F(Faults, TheGateStopsAtAFaultAndResumesWithAHigherAllowance) {
    engine("flaky", {"--instead=bestmove a1a1", "--once=erred", "--strength=100"});
    const Outcome stopped = play("weak.json flaky.json --games 64 --workers 1 --gate --out run");
    EXPECT_EQ(stopped.status, 4);
    EXPECT_THAT(stopped.out, HasSubstr("CANDIDATE_SCORE=n/a GAMES=0"));
    EXPECT_EQ(games("run/games.pgn").size(), 2U);
    EXPECT_EQ(run("resume run").status, 4);
    const Outcome resumed = run("resume run --max-faults 1");
    EXPECT_EQ(resumed.status, 0);
    EXPECT_THAT(resumed.out, ContainsRegex("GAMES=62 .* ABORTED=1 .* VERDICT=PASS"));
    EXPECT_EQ(run("report run").out, resumed.out);
}

TEST_F(Faults, AForfeitIsALoss) {
    engine("broken", {"--fault=exit"});
    const Outcome match = play("weak.json broken.json --games 4 --on-fault forfeit --out run");
    EXPECT_THAT(match.out, ::testing::AllOf(HasSubstr("GAMES=4 WINS=0 DRAWS=0 LOSSES=4"), Not(HasSubstr("ABORTED"))));
    EXPECT_EQ(games("run/games.pgn")[0].result, PgnResult::black_wins);
}

TEST_F(Faults, TenInARowStopARunEachTimeItIsResumed) {
    engine("broken", {"--fault=exit"});
    const Outcome first = play("weak.json broken.json --games 100 --max-faults 99 --out run");
    EXPECT_EQ(first.status, 2);
    EXPECT_THAT(first.out, ContainsRegex("ABORTED=10 .* VERDICT=INVALID"));
    EXPECT_THAT(first.err, HasSubstr("10 faulted games in a row"));
    const Outcome second = run("resume run");
    EXPECT_EQ(second["ABORTED"], "20");
    EXPECT_EQ(run("report run").out, second.out);
}

}  // namespace
}  // namespace assay::testing
