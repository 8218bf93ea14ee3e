#include "end_to_end/runner_fixture.hpp"
#include "support/test_data.hpp"

namespace assay::testing {
namespace {

using ::testing::AllOf;

/// Small files after those that people really have. Each kind has fixtures of our own beside its command's tests.
class ReportedFiles : public Runner {
protected:
    void SetUp() override { SKIP_WITHOUT_TEST_DATA(); }

    static std::string file(const std::string& name) {
        return " '" + (test_data() / "reported" / name).string() + "' ";
    }
};

TEST_F(ReportedFiles, Suites) {
    engine("mates", {"--moves=a1a8", "--say=info score mate 1"});
    for (const std::string name : {"mate-count", "detached-check", "extra-dash", "no-semicolons", "nul-line-ends"}) {
        const Outcome outcome = run("suite mates.json --sd 5 --epd" + file("suite-" + name + ".epd"));
        EXPECT_THAT(outcome.out, ContainsRegex(name == "nul-line-ends" ? "solved +10/10" : "solved +1/1\n")) << name;
        EXPECT_THAT(outcome.err, Not(HasSubstr("skipped"))) << name;
    }
}

TEST_F(ReportedFiles, Pools) {
    EXPECT_EQ(occurrences(run("openings --count 2 --pgn" + file("pool-table.tsv")).out, "\n"), 2);
    EXPECT_THAT(run("openings --count 1 --pgn" + file("pool-stale-castling.epd")).out, HasSubstr(" b kq - 0 5\n"));
}

TEST_F(ReportedFiles, Reports) {
    for (const char* name : {"report-fault-tags.pgn", "report-illegal-moves.pgn"}) {
        const Outcome outcome = run("report --gate" + file(name));
        EXPECT_EQ(outcome.status, 4) << name;
        EXPECT_EQ(outcome["ABORTED"], "8");
        EXPECT_EQ(occurrences(outcome.err, ": a fault of "), 8);
    }
    EXPECT_EQ(run("report" + file("report-null-move.pgn"))["GAMES"], "2");
    const Outcome keyed = run("report" + file("report-keyed-comments.pgn"));
    EXPECT_THAT(keyed.out, AllOf(HasSubstr("depth=20.00"), HasSubstr("nps=5556 "), HasSubstr("nps=5000 ")));
    EXPECT_THAT(run("report" + file("report-two-results.pgn")).err, ContainsRegex("pgn:1: [^\n]*1/2-1/2[^\n]*1-0"));
}

TEST_F(ReportedFiles, Parameters) {
    // The engine has no such options, but the file is read before that is known.
    expect_refusal(playing("spsa weak.json --params" + file("spsa-held-parameter.txt")), "no option \"A\"");
}

}  // namespace
}  // namespace assay::testing
