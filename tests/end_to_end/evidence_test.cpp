// No verdict that the games do not support.

#include "end_to_end/runner_fixture.hpp"

namespace assay::testing {
namespace {

using ::testing::AllOf;

class Evidence : public Runner {
protected:
    void expect_in_every_report(const std::string& warning) {
        for (const char* file : {"run/result.json", "run/report.html", "run/match.log"}) {
            EXPECT_THAT(read(file), HasSubstr(warning)) << file;
        }
        EXPECT_THAT(run("report run").err, HasSubstr(warning));
    }
};

TEST_F(Evidence, RepeatedPairsAreCountedApartAndEndTheRun) {
    pool("small.pgn", 3);
    const Outcome outcome =
        play("weak.json strong.json --pgn small.pgn --opening-plies 8-8 --tc 100+1 --sprt --elo1 60 --gate --out run");
    EXPECT_EQ(outcome.status, 3);
    EXPECT_EQ(outcome["GAMES"], "6");
    EXPECT_EQ(outcome["REPEATED"], "60");
    EXPECT_EQ(outcome["VERDICT"], "INCONCLUSIVE");
    expect_in_every_report("nothing but repeats");
    expect_in_every_report("they are reused after 6 games");
}

TEST_F(Evidence, AnUnfinishedMatchHasNoVerdict) {
    ASSERT_EQ(play("weak.json strong.json --games 70 --workers 1 --gate --out run").status, 0);
    std::string journal = read("run/journal.jsonl");
    folder.write("run/journal.jsonl", journal.erase(journal.find(R"({"number":66,)")));
    const Outcome outcome = run("report run --gate");
    EXPECT_EQ(outcome.status, 3);
    EXPECT_EQ(outcome["GAMES"], "66");
    EXPECT_EQ(outcome["VERDICT"], "INCONCLUSIVE");
    EXPECT_THAT(outcome.err, HasSubstr("holds only at the 70 games fixed beforehand"));
    EXPECT_THAT(read("run/report.html"), AllOf(HasSubstr("INCONCLUSIVE</span>So far"), Not(HasSubstr("is stronger"))));
}

TEST_F(Evidence, AMatchWhoseLengthWasChangedSaysSo) {
    play("weak.json strong.json --games 2 --max-plies 2 --out run");
    run("resume run --games 4");
    expect_in_every_report("the length was changed from 2 to 4 games");
}

TEST_F(Evidence, AWarningGivenDuringPlayIsKept) {
    engine("mute", {"--mute"});
    play("weak.json mute.json --games 2 --max-plies 2 --out run");
    expect_in_every_report("no sign of a search");
    run("resume run");
    EXPECT_EQ(occurrences(read("run/result.json"), "no sign of a search"), 1);
}

TEST_F(Evidence, TheCapIsWarnedOfWhenItDrawsDecidedGames) {
    folder.write("rook.epd", "4k3/pppppppp/8/8/8/8/PPPPPPPP/R3K3 w - -\n");
    const std::string match = "weak.json weak.json --games 2 --max-plies 4 ";
    engine("weak", {});
    EXPECT_THAT(play(match + "--pgn rook.epd").err,
                HasSubstr("the ply cap drew 2 games, though in 2 both engines saw"));
    folder.write("level.epd", "4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - -\n");
    EXPECT_THAT(play(match + "--pgn level.epd").err, Not(HasSubstr("ply cap")));
}

}  // namespace
}  // namespace assay::testing
