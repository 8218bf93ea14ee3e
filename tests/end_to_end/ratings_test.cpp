#include <set>

#include "end_to_end/runner_fixture.hpp"

namespace assay::testing {
namespace {

class RatingLists : public Runner {
protected:
    RatingLists() {
        engine("middle", {"--resign-at=500", "--strength=50"});
        engine("late", {"--resign-at=500", "--strength=25"});
    }

    /// The games without their numbers, in no order.
    [[nodiscard]] std::multiset<std::string> games_of(const std::string& run_folder) const {
        std::multiset<std::string> all;
        for (const std::string& line : transcript(run_folder + "/games.pgn")) all.insert(line.substr(line.find(' ')));
        return all;
    }
};

TEST_F(RatingLists, SeveralAnchorsHoldTogetherAcrossSeveralRuns) {
    const std::string anchors = " --anchor weak=1000 --anchor strong=1400";
    const auto both_hold = ContainsRegex("strong +\\+1400.0 +0.0 .*weak +\\+1000.0 +0.0 ");
    EXPECT_THAT(play("tournament weak.json strong.json middle.json --games 8 --out all" + anchors).out, both_hold);
    EXPECT_THAT(run("report all").out, both_hold);

    play("tournament weak.json late.json --games 8 --out one");
    play("tournament strong.json middle.json --games 8 --out two");
    const Outcome joined = run("report one two/games.pgn two" + anchors);
    EXPECT_EQ(joined["GAMES"], "16");
    EXPECT_THAT(joined.out, ::testing::AllOf(both_hold, Not(HasSubstr("Group"))));
    expect_refusal("report all --anchor weak=1 --anchor weak=2", "anchored twice");
}

TEST_F(RatingLists, NewcomersPlayTheGamesThatTheyWouldHaveHadFromTheStart) {
    const std::string flags = " --max-plies 30 --hash 2 --option Seed=4";
    play("tournament weak.json strong.json middle.json late.json --games 6 --out whole" + flags);
    play("tournament weak.json strong.json --games 4 --out run" + flags);
    const std::string before = read("run/games.pgn");
    EXPECT_EQ(run("resume run --add middle.json")["GAMES"], "12");
    EXPECT_TRUE(read("run/games.pgn").starts_with(before));
    expect_refusal("resume run --add middle.json", "named \"middle\" already");
    expect_refusal("resume run --games 2", "can only be extended");
    EXPECT_EQ(run("resume run --add late.json --games 6")["GAMES"], "36");
    EXPECT_EQ(games_of("run"), games_of("whole"));
}

TEST_F(RatingLists, AnEnginesFileMayGiveItsLimit) {
    folder.write("fixed.json", R"({"command": ")" FAKE_ENGINE R"(", "args": ["--log=said"], "sn": 77})");
    const Outcome field = play("tournament fixed.json weak.json --tc 60+1 --games 2 --max-plies 4 --out run");
    EXPECT_EQ(field["TC"], "mixed");
    EXPECT_THAT(read("said"), ::testing::AllOf(HasSubstr("go nodes 77"), Not(HasSubstr("wtime"))));
    EXPECT_THAT(run("resume run --add late.json").out, HasSubstr("TIME_CONTROL: fixed=sn77 weak=60+1 late=60+1\n"));
    folder.write("bad.json", R"({"command": "x", "tc": "soon"})");
    expect_refusal("weak.json bad.json", "bad.json: --tc soon: must be");
}

}  // namespace
}  // namespace assay::testing
