#include "end_to_end/runner_fixture.hpp"

namespace assay::testing {
namespace {

using ::testing::AllOf;

class PgnReport : public Runner {
protected:
    /// The candidate has White unless `swapped`.
    static std::string game(int round, bool swapped, const std::string& moves, const std::string& tags = "") {
        return "[Round \"" + std::to_string(round) + "\"]\n[White \"" + (swapped ? "old" : "candidate") +
               "\"]\n[Black \"" + (swapped ? "candidate" : "old") + "\"]\n" + tags + '\n' + moves + "\n\n";
    }

    /// Forty pairs that pass a gate.
    static std::string good_pairs(const std::string& tags = "") {
        std::string text;
        for (int round = 1; round <= 40; ++round) {
            text += game(round, false, "1. d4 d5 1-0", tags);
            text += game(round, true, round % 2 == 0 ? "1. d4 d5 0-1" : "1. d4 d5 1/2-1/2", tags);
        }
        return text;
    }

    Outcome report(const std::string& text, const std::string& flags = "") {
        folder.write("a.pgn", text);
        return run("report a.pgn " + flags);
    }
};

TEST_F(PgnReport, AFaultIsNotAResultHoweverItIsWritten) {
    ASSERT_EQ(report(good_pairs(), "--gate").status, 0);
    std::vector<std::string> faults{game(41, true, "1. d4 d5 2. Kd4 0-1"), game(41, true, "1. d4 d5 2. 0000 0-1"),
                                    game(41, true, "1. d4 d5 {White disconnects} 0-1")};
    for (const std::string termination : {"abandoned", "stalled connection", "Illegal move", "rules infraction"}) {
        faults.push_back(game(41, true, "1. d4 d5 0-1", "[Termination \"" + termination + "\"]\n"));
    }
    for (const std::string& fault : faults) {
        const std::string text = good_pairs() + game(41, false, "1. d4 d5 0-1") + fault;
        const Outcome aborted = report(text, "--gate");
        EXPECT_EQ(aborted.status, 4) << fault;
        EXPECT_THAT(aborted.out, ContainsRegex("GAMES=80 .* ABORTED=1 "));
        EXPECT_THAT(aborted.err, ContainsRegex("a.pgn:[0-9]+: a fault of old: "));
        const Outcome forfeited = report(text, "--gate --on-fault forfeit");
        EXPECT_EQ(forfeited.status, 0) << fault;
        EXPECT_THAT(forfeited.out, HasSubstr("GAMES=82 WINS=61 DRAWS=20 LOSSES=1 "));
        EXPECT_EQ(report(good_pairs() + fault, "--gate").status, 4) << "without the other of its pair: " << fault;
    }
    EXPECT_EQ(report(good_pairs("[Termination \"crash_dummy won by resignation\"]\n"), "--gate").status, 0);
}

TEST_F(PgnReport, NobodyForfeitsAGameThatHasNoResult) {
    for (const char* tags : {"", "[Termination \"abandoned\"]\n"}) {
        const std::string pair = game(41, false, "1. d4 d5 1-0") + game(41, true, "1. d4 d5 *", tags);
        const Outcome outcome = report(good_pairs() + pair, "--gate --on-fault forfeit");
        EXPECT_EQ(outcome.status, 4);
        EXPECT_EQ(outcome["GAMES"], "80");
    }
}

TEST_F(PgnReport, OurOwnFaultsAreReadBack) {
    engine("frail", {"--fault=crash", "--once=once"});
    const Outcome match = play("weak.json frail.json --games 4 --max-plies 20 --workers 1 --out run");
    ASSERT_EQ(match["ABORTED"], "1");
    const Outcome outcome = run("report run/games.pgn --on-fault forfeit");
    EXPECT_EQ(outcome["GAMES"], "4");
    EXPECT_THAT(outcome.err, HasSubstr("candidate faulted in 1 game, scored as lost"));
    expect_refusal("report run --on-fault forfeit", "keeps the settings");
}

TEST_F(PgnReport, AMoveThatCannotBeReadLeavesTheResult) {
    const Outcome outcome =
        report(game(1, false, "1. d4 d5 2. Z0 e6 1-0") + game(1, true, "1. d4 d5 2. Jf3 e6", "[Result \"0-1\"]\n"));
    EXPECT_THAT(outcome.out, HasSubstr("GAMES=2 WINS=2 "));
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("a.pgn:5: 2. Z0 is a null move"), HasSubstr("2. Jf3 is not a move")));
}

TEST_F(PgnReport, TwoResultsAreBothNamed) {
    const Outcome outcome = report(game(1, false, "1. d4 1-0") + game(1, true, "1. d4 1-0", "[Result \"0-1\"]\n"));
    EXPECT_THAT(outcome.err, HasSubstr("a.pgn:7: the Result tag says 0-1 but the moves end in 1-0"));
    EXPECT_EQ(outcome["ABORTED"], "1");
}

TEST_F(PgnReport, EachStyleOfCommentGivesTheSameFigures) {
    const auto figures = [this](const std::string& white, const std::string& black) {
        return report(game(1, false, "1. d4 {" + white + "} d5 {" + black + "} 1-0")).out;
    };
    const std::string plain = figures("+0.30/14 2s, n=9000", "-0.20/12 1s, n=3000");
    EXPECT_THAT(plain, ContainsRegex("CANDIDATE_STATS: nps=4500 .*depth=14.00.*HEAD_STATS: +nps=3000 .*depth=12.00"));
    EXPECT_EQ(figures("d=14, sd=30, mt=2000, n=9000, pv=d4 d5, wv=0.30,", "d=12, mt=00:00:01, n=3000, wv=0.20"), plain);
    EXPECT_EQ(figures("[%eval 0.30,14] [%emt 0:00:02] n=9000", "[%eval 0.2,12] [%emt 0:00:01] n=3000"), plain);
}

TEST_F(PgnReport, TheSameGamesTwiceCountOnce) {
    const Outcome match = play("weak.json strong.json --games 8 --out run");
    ASSERT_EQ(play("weak.json strong.json --games 8 --out again").status, 0);
    const std::string once = read("run/games.pgn");
    const Outcome doubled = report(once + once);
    EXPECT_EQ(verdict_lines(doubled), verdict_lines(match));
    EXPECT_THAT(doubled.err, HasSubstr("left out 8 games that it repeats"));
    EXPECT_THAT(report(once + read("again/games.pgn")).out, ContainsRegex("GAMES=8 .* REPEATED=8"));
    EXPECT_EQ(report(good_pairs() + good_pairs())["GAMES"], "80");
}

TEST_F(PgnReport, TwoRunsOrLimitsAreNamedInEveryReport) {
    const Outcome outcome = report(good_pairs("[Event \"Monday\"]\n[TimeControl \"10+0.1\"]\n") +
                                       good_pairs("[Event \"Friday\"]\n[TimeControl \"60+0.6\"]\n"),
                                   "--out out");
    for (const std::string& text : {outcome.err, read("out/result.json"), read("out/report.html")}) {
        EXPECT_THAT(text, AllOf(ContainsRegex("mixes the runs [^\n]*Friday[^\n]*Monday"),
                                ContainsRegex("mixes the limits [^\n]*10\\+0.1[^\n]*60\\+0.6")));
    }
    EXPECT_THAT(report(good_pairs("[Event \"Monday\"]\n[TimeControl \"10+0.1\"]\n")).err, Not(HasSubstr("mixes")));
}

}  // namespace
}  // namespace assay::testing
