#include <set>

#include "end_to_end/runner_fixture.hpp"

namespace assay::testing {
namespace {

using Selfplay = Runner;
using Odds = Runner;
using Tournament = Runner;
using Spsa = Runner;
using Report = Runner;

TEST_F(Selfplay, EveryStartIsNewAndEveryMoveIsScored) {
    pool("small.pgn", 2);
    const Outcome corpus = play(
        "selfplay strong.json --pgn small.pgn --opening-plies 4 --sn 100 --games 30 --max-start-score 50 --out run");
    EXPECT_EQ(corpus["GAMES"], "30");
    EXPECT_NE(corpus["LOPSIDED"], "0");
    EXPECT_THAT(corpus.err, HasSubstr("positions an hour"));
    std::set<Key> starts;
    int positions = 0;
    for (const PgnGame& game : games("run/games.pgn")) {
        Position position;
        for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
            EXPECT_THAT(game.moves[ply].comment, ContainsRegex(ply < 8 ? "^book$" : "^[-+][M0-9.]+/[0-9]+$"));
            if (ply < 8) position.play(game.moves[ply].move);
        }
        starts.insert(position.key());
        positions += static_cast<int>(game.moves.size()) - 8;
        EXPECT_NE(game.result, PgnResult::unknown);
        EXPECT_EQ(game.tag("WhiteBinary"), FAKE_ENGINE);
        EXPECT_EQ(game.tag("WhiteEvaluation"), "built in");
    }
    EXPECT_EQ(starts.size(), 30U);
    EXPECT_EQ(corpus["POSITIONS"], std::to_string(positions));
}

TEST_F(Selfplay, AGameCutShortHasNoResult) {
    engine("flaky", {"--fault=crash", "--once=crashed"});
    const Outcome corpus = play("selfplay flaky.json --games 4 --max-plies 2 --max-start-score 0 --out run");
    EXPECT_THAT(corpus.out, HasSubstr("GAMES=4 POSITIONS=0 WHITE_WINS=0 DRAWS=0 BLACK_WINS=0 UNFINISHED=4"));
    EXPECT_EQ(occurrences(read("run/games.pgn"), "[Result \"*\"]"), 4);
}

TEST_F(Selfplay, StopsWhenNoNewStartIsLeft) {
    pool("small.pgn", 3);
    const Outcome corpus =
        play("selfplay strong.json --pgn small.pgn --opening-plies 4 --random-plies 0 --max-start-score 0");
    EXPECT_EQ(corpus["GAMES"], "3");
    EXPECT_THAT(corpus.err, HasSubstr("runs out after 3 distinct starts"));
}

TEST_F(Selfplay, ACompressedCorpusResumesToTheSameGames) {
    const Outcome whole = play("selfplay strong.json --positions 600 --out whole");
    EXPECT_GE(std::stoi(whole["POSITIONS"]), 600);
    for (const std::string kind : {"gz", "zst"}) {
        const std::string file = "corpus.pgn." + kind;
        play(("selfplay strong.json --positions 200 --out " + kind).append(" --pgn-out ").append(file));
        run("resume " + kind + " --positions 400");
        std::filesystem::resize_file(folder / file, std::filesystem::file_size(folder / file) - 30);
        EXPECT_EQ(run("resume " + kind + " --positions 600 --workers 3")["POSITIONS"], whole["POSITIONS"]);
        EXPECT_THAT(read(file), Not(HasSubstr("[Event")));
        EXPECT_EQ(transcript(file), transcript("whole/games.pgn"));
    }
}

TEST_F(Odds, PlaysEachRatioAgainstThePlainLimit) {
    const Outcome odds = play("odds weak.json --sn 1000 --ratios 2 4 --games 4 --max-plies 4 --out run");
    EXPECT_THAT(odds.out, ContainsRegex("RATIO=2.0 SCORE=0.5000 GAMES=4 .* ODDS_MEASURED=1.00 DEPTH_GAIN=.*\n"
                                        "RATIO=4.0 .*\nELO_PER_DOUBLING=.*\nELO_PER_PLY="));
    EXPECT_THAT(odds.err, HasSubstr("weak x4 was given odds of 4.00 but used 1.00"));
    EXPECT_EQ(occurrences(read("run/games.pgn"), "TimeControl \"sn4000\""), 4);
    expect_refusal(playing("odds weak.json"), "give --st, --tc or --sn");
    expect_refusal(playing("odds weak.json --st 1 --ratios 1"), "leave both sides equal");
}

TEST_F(Tournament, RatesAFieldAsItsPgnDoes) {
    engine("middle", {"--resign-at=500", "--strength=40"});
    const Outcome field = play("tournament weak.json strong.json middle.json --games 20 --anchor weak=1000 --out run");
    EXPECT_THAT(field.out,
                ContainsRegex("ENGINES=3 GAMES=60 TC=sd8\nRank +Name[^\n]+\n +1 +strong[^\n]+\n +2 +middle[^\n]+\n"
                              " +3 +weak +[<]?\\+1000.0 +0.0 +40 "));
    EXPECT_THAT(field.out, HasSubstr("LOS (%)"));
    EXPECT_EQ(run("report run/games.pgn --anchor weak=1000").out, field.out);

    const Outcome gauntlet = play("tournament weak.json weak.json middle.json --games 2 --max-plies 2 --gauntlet");
    EXPECT_THAT(gauntlet.out, ::testing::AllOf(HasSubstr("GAMES=4"), HasSubstr("weak #2")));
    expect_refusal(playing("tournament weak.json strong.json --anchor nobody"), "no engine is named \"nobody\"");
}

TEST_F(Spsa, FindsAKnownOptimumWithAnyWorkers) {
    engine("knob", {"--optimum=70", "--resign-at=300"});
    folder.write("params.txt", "# name, type, value, min, max, c_end, r_end\r\nKnob, int, 45, 0, 100, 10, 0.01\r\n");
    const std::string tuning = "spsa knob.json --params params.txt --lag 4 --max-plies 60";
    const Outcome tuned = play(tuning + " --games 600 --out run");
    ASSERT_EQ(tuned.status, 0) << tuned.err;
    EXPECT_NEAR(std::stoi(tuned["Knob"]), 70, 8);
    EXPECT_EQ(read("run/tuned.txt"), "Knob, int, " + tuned["Knob"] + ", 0, 100, 10, 0.01\n");
    EXPECT_THAT(read("run/spsa.svg"), HasSubstr("<polyline"));

    const Outcome one = play(tuning + " --games 40 --workers 1 --out one");
    play(tuning + " --games 40 --workers 12 --out many");
    std::filesystem::resize_file(folder / "many/journal.jsonl",
                                 std::filesystem::file_size(folder / "many/journal.jsonl") / 2);
    EXPECT_EQ(run("resume many").out, one.out);
    EXPECT_EQ(transcript("many/games.pgn"), transcript("one/games.pgn"));
}

TEST_F(Spsa, RefusesParametersThatTheEngineCannotTake) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"Knob, int, 50, 0, 100, 10", "params.txt:1: a line must be"},
        {"Knob, int, 500, 0, 100, 10, 0.002", "VALUE must be from"},
        {"Nob, int, 50, 0, 100, 10, 0.002", "did you mean \"Knob\""},
        {"Knob, int, 50, 0, 101, 10, 0.002", "Knob=101"},
        {"Knob, float, 50, 0, 100, 10, 0.002", "only whole numbers"}};
    for (const auto& [line, cause] : mistakes) {
        folder.write("params.txt", line);
        expect_refusal(playing("spsa weak.json --params params.txt"), cause);
    }
}

TEST_F(Report, OurOwnPgnGivesTheVerdictOfItsRun) {
    for (const std::string flags : {"--tc 100+1", "--no-color-swap --sn 50"}) {
        std::filesystem::remove_all(folder / "run");
        const Outcome match = play("weak.json strong.json --games 8 --out run " + flags);
        const Outcome report = run("report run/games.pgn");
        EXPECT_EQ(verdict_lines(report), verdict_lines(match));
        EXPECT_EQ(report["depth"], match["depth"]);
    }
    expect_refusal("report run --sprt", "keeps the settings");
}

TEST_F(Report, PairsAnotherRunnersGamesWhateverTheirOrder) {
    const auto game = [](const std::string& round, bool new_is_white, const std::string& opening,
                         const std::string& result) {
        return "[Round \"" + round + "\"]\n[White \"" + (new_is_white ? "new" : "old") + "\"]\n[Black \"" +
               (new_is_white ? "old" : "new") + "\"]\n[Result \"" + result + "\"]\n[TimeControl \"10+0.1\"]\n\n1. " +
               opening + " {book} Nf6 {-0.30/12 0.5s, n=1000} " + result + "\n\n";
    };
    folder.write("other.pgn", game("1", true, "e4", "1-0") + game("2", false, "d4", "1-0") +
                                  game("2", true, "d4", "1/2-1/2") + game("3", true, "c4", "1-0") +
                                  game("1", false, "e4", "0-1") + game("4", true, "Ke2", "1-0"));
    const Outcome report = run("report other.pgn --sprt --gate --max-faults 1");
    EXPECT_EQ(report.status, 3);
    EXPECT_THAT(report.out, ContainsRegex("GAMES=4 WINS=2 DRAWS=1 LOSSES=1 .* TC=10\\+0.1 .* PTNML=\\[0,1,0,0,1\\]"));
    EXPECT_THAT(report.out, ContainsRegex("CANDIDATE_STATS: nps=2000 .* depth=12.00"));
    EXPECT_THAT(report.err, ::testing::AllOf(HasSubstr("Ke2 is not legal"), HasSubstr("1 game without the other")));
    EXPECT_EQ(run("report other.pgn --gate").status, 4);
    EXPECT_EQ(run("report other.pgn --candidate-name old")["PTNML"], "[1,0,0,1,0]");
}

}  // namespace
}  // namespace assay::testing
