#include <nlohmann/json.hpp>

#include "end_to_end/runner_fixture.hpp"

namespace assay::testing {
namespace {

class Suite : public Runner {
protected:
    Suite() {
        folder.write("a.epd", R"(7k/8/6K1/8/8/8/8/R7 w - - bm Ra8#; id "mate";
7k/8/6K1/8/8/8/8/R7 w - - am Ra8;
7k/8/6K1/8/8/8/8/R7 w - - bm Ra7 Ra8; am Rb1;
7k/8/6K1/8/8/8/8/R7 w - - bm Rh9;
7k/8/6K1/8/8/8/8/R7 w - - id "no task";
)");
        folder.write("b.epd", "7k/8/6K1/8/8/8/8/R7 w - - dm 2;\n");
        engine("mates", {"--moves=a1a8"});
        engine("waits", {"--moves=Ra7", "--protocol=xboard"});
    }
};

TEST_F(Suite, ComparesEnginesAndListsWhereTheyDiffer) {
    const Outcome outcome = run("suite mates.json waits.json --epd a.epd b.epd --sd 3");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, ContainsRegex("a.epd +mates +waits\nsolved +2/3 +2/3\nnodes +120 +303\n"));
    EXPECT_THAT(outcome.out, ContainsRegex("all files +mates +waits\nsolved +2/4 +2/4\n"));
    EXPECT_THAT(outcome.out, ContainsRegex("mean depth +3.00 +3.00\n.*first-move cutoffs +90.5% +90.5%\n"));
    EXPECT_THAT(outcome.out, ContainsRegex("differ on 2 positions:\n.*\na.epd:1 mate +bm Ra8# +solved: Ra8# +Ra7\n"
                                           "a.epd:2 +am Ra8# +Ra8# +solved: Ra7\n$"));
    EXPECT_THAT(outcome.err, ContainsRegex("a.epd:4: skipped a position: bm Rh9.*a.epd:5: .* no bm, am or dm"));
}

TEST_F(Suite, AMateCountsOnlyIfItIsAnnouncedAndShortEnough) {
    for (const int length : {1, 2, 3}) {
        engine("mates", {"--moves=a1a8", "--log=log", "--say=info score mate " + std::to_string(length)});
        const Outcome outcome = run("suite mates.json --epd b.epd --go-mate --json");
        const auto last = nlohmann::json::parse(outcome.out.substr(outcome.out.rfind("\n{")));
        EXPECT_EQ(last["solved"], length <= 2 ? 1 : 0);
        EXPECT_EQ(last["mates_shorter_than_dm"], length < 2 ? 1 : 0);
    }
    EXPECT_THAT(read("log"), HasSubstr("go mate 2 movetime 10000\n"));
}

TEST_F(Suite, AFaultCostsOnePositionAndWhatIsNotReportedIsNotZero) {
    engine("frail", {"--moves=a1a8", "--mute", "--fault=crash", "--once=once"});
    const Outcome outcome = run("suite frail.json --epd a.epd --workers 1");
    EXPECT_THAT(outcome.out, ContainsRegex("solved +1/3\nnodes +n/a\n.*faults +1\n.*Missed 2.*bm Ra8# +fault\n"));
    EXPECT_THAT(outcome.err, HasSubstr("a.epd:1: frail.json was killed by signal 9"));
}

TEST_F(Suite, ReadsOperationsAsPeopleWriteThem) {
    const std::vector<std::pair<std::string, std::string>> lines{
        {"bm #2;", "dm 2"},
        {"bm Ra8 # 1; id x", "bm Ra8#; dm 1"},
        {"dm M3", "dm 3"},
        {"; bm Ra8 + !! ;", "bm Ra8#"},
        {"- bm Ra8;", "bm Ra8#"},
        {"- - BM 1. Ra8 or 1.Ra7", "bm Ra8# Ra7"},
        {"0 1 id \"a\" bm Ra8 am Ra7 dm 1 acd 9", "bm Ra8#; am Ra7; dm 1"},
        {"am Ra7; am Ra6; c0 the old bm Ra5 fails;", "am Ra7 Ra6"},
        {"bm Ra8" + std::string(40, '\0'), "bm Ra8#"}};
    engine("frail", {"--fault=crash"});
    for (const auto& [written, goal] : lines) {
        folder.write("c.epd", "7k/8/6K1/8/8/8/8/R7 w - - " + written + "\r\n");
        EXPECT_THAT(run("suite frail.json --epd c.epd").out, ContainsRegex("  " + goal + " +fault\n")) << written;
    }
}

TEST_F(Suite, RefusesWhatItCannotRun) {
    folder.write("empty.epd", "nonsense\n");
    expect_refusal("suite mates.json", "--epd");
    expect_refusal("suite mates.json --epd missing.epd", "missing.epd");
    expect_refusal("suite mates.json --epd empty.epd", "no position");
    expect_refusal("suite mates.json --epd b.epd --option Hahs=1", "no option");
}

class Check : public Runner {
protected:
    Outcome check(std::vector<std::string> flags) {
        flags.insert(flags.begin(), {"--sleep-share=15", "--strength=100"});
        engine("engine", flags);
        return run("check engine.json");
    }
};

TEST_F(Check, PassesASoundEngineInBothProtocols) {
    const Outcome outcome = check({});
    EXPECT_EQ(outcome.status, 0) << outcome.out;
    EXPECT_THAT(outcome.out, ContainsRegex("pass +uci +quit\npass +xboard +handshake"));
    EXPECT_THAT(outcome.out, HasSubstr("CHECK=PASS PASSED=27 WARNINGS=0 FAILURES=0 SKIPPED=1\n"));
}

TEST_F(Check, FindsWhatSpoilsAMatchUnseen) {
    const Outcome outcome = check({"--protocol=xboard", "--book", "--ponder", "--whole-seconds", "--say=3 -5 1 40 a1h8",
                                   "--refuse=sn", "--refuse=nps"});
    EXPECT_EQ(outcome.status, 1);
    for (const std::string check :
         {"fractions of a second", "score from its own view", "no pondering", "legal PVs: a1h8 is illegal"}) {
        EXPECT_THAT(outcome.out, HasSubstr("FAIL    xboard  " + check));
    }
    EXPECT_THAT(outcome.out, HasSubstr("warning xboard  node limit: refuses"));
}

TEST_F(Check, FindsASearchThatAnotherProcessDoesNotRepeat) {
    EXPECT_THAT(check({"--unrepeatable"}).out,
                ContainsRegex("FAIL +uci +determinism: one process.*FAIL +xboard +determinism: one process"));
}

TEST_F(Check, FindsALiveBookAndBreachesOfUci) {
    const Outcome outcome = check({"--protocol=uci", "--book", "--finite", "--ignore-quit"});
    EXPECT_THAT(outcome.out, ContainsRegex("FAIL +uci +no book.*FAIL +uci +stop.*FAIL +uci +quit.*FAILURES=3"));
}

TEST_F(Check, AnEngineThatDoesNotStartFails) {
    const Outcome outcome = check({"--start=exit"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("handshake: exited with status 3"));
}

}  // namespace
}  // namespace assay::testing
