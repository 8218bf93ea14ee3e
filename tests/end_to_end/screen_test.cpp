#include <csignal>

#include "end_to_end/runner_fixture.hpp"
#include "support/git_shell.hpp"

namespace assay::testing {
namespace {

using ::testing::AllOf;

/// The verdict on a change's line, with whatever follows it.
std::string change_verdict(const Outcome& outcome, const std::string& name) {
    const std::size_t line = outcome.out.find("CHANGE=" + name + " ");
    if (line == std::string::npos) return "no line in: " + outcome.out + outcome.err;
    const std::size_t start = outcome.out.find("VERDICT=", line) + 8;
    return outcome.out.substr(start, outcome.out.find('\n', start) - start);
}

class Screening : public Runner {
protected:
    Screening() { engine("base", {"--resign-at=300", "--fault=crash", "--at-knob=7"}); }

    const std::string quick = " --sn 100 --elo1 150 --lag 4 --max-plies 40 --out run";
};

TEST_F(Screening, GivesALineAChangeAndGatesTheWinners) {
    folder.write("luck.json", "\xef\xbb\xbf{\r\n\"Seed\": 5 // another\r\n}\r\n");
    const Outcome outcome = play("screen base.json --try Strength=100 --try luck.json --try Knob=7 --gate" + quick);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, ContainsRegex("\nCHANGE=Strength ELO=[^ ]+ GAMES=[0-9]+ LLR=\\+[0-9.]+ VERDICT=PASS\n"));
    EXPECT_EQ(change_verdict(outcome, "luck"), "FAIL");
    EXPECT_EQ(change_verdict(outcome, "Knob"), "INVALID");
    EXPECT_THAT(outcome.out, ContainsRegex("\nCANDIDATE_SCORE=[^\n]* SPRT=H1 [^\n]* VERDICT=PASS "));
    EXPECT_THAT(read("run/games.pgn"), HasSubstr("[WhiteChanges \"Strength\"]"));
    EXPECT_THAT(read("run/report.html"), AllOf(HasSubstr("Elo of each change"), HasSubstr("1 of 3 changes passed")));
    EXPECT_EQ(run("report run --gate").out, outcome.out);
    engine("plain", {"--resign-at=300"});
    EXPECT_EQ(play("plain.json run/winners.json --sprt --elo1 150 --gate --out next").status, 0);
}

TEST_F(Screening, WithNoWinnerFailsAndWithFewGamesOnlyEstimates) {
    const Outcome estimates = play("screen base.json --try Seed=1 --try Seed=2 --games 4 --gate --json" + quick);
    EXPECT_EQ(estimates.status, 3);
    EXPECT_THAT(estimates.out, AllOf(HasSubstr(R"("name":"Seed=1")"), HasSubstr(R"("options":{"Seed":"2"})")));
    expect_refusal("resume run --try Knob=1", "give a larger --games");
    const Outcome whole = run("resume run --games 1000");
    EXPECT_EQ(whole.status, 1);
    EXPECT_EQ(change_verdict(whole, "Seed=2"), "FAIL");
}

TEST_F(Screening, KilledAndResumedItGivesTheSameGamesAndVerdicts) {
    engine("slow", {"--resign-at=300", "--sleep=1"});
    const std::string screen =
        "screen slow.json --try Seed=1 --try Strength=100 --try Knob=3 --at-once 2 --sn 100 --elo1 200 --lag 4 "
        "--max-plies 24";
    const Outcome alone = play(screen + " --workers 8 --out alone");
    ASSERT_GT(games("alone/games.pgn").size(), 40U);
    for (int round = 1; round <= 4; ++round) {
        const int id =
            start(round == 1 ? playing(screen + " --out run") : "resume run --workers " + std::to_string(round));
        wait_for_games("run", 9 * round);
        ::kill(id, SIGKILL);
        std::ignore = finish(id);
    }
    EXPECT_EQ(verdict_lines(run("resume run --workers 6")), verdict_lines(alone));
    EXPECT_EQ(transcript("run/games.pgn"), transcript("alone/games.pgn"));
}

TEST_F(Screening, ResumeAddsChangesAndKeepsWhatWasDecided) {
    const Outcome first = play("screen base.json --try Strength=100" + quick);
    const auto gate_line = [](const Outcome& outcome) {
        const std::string lines = verdict_lines(outcome);
        return lines.substr(lines.find("CANDIDATE_SCORE"));
    };
    const Outcome second = run("resume run --try Strength=10 --try Seed=4");
    EXPECT_THAT(second.out, ::testing::StartsWith(first.out.substr(0, first.out.find("CANDIDATE_SCORE"))));
    EXPECT_EQ(change_verdict(second, "Strength=10"), "FAIL AGAINST=Strength");
    EXPECT_EQ(change_verdict(second, "Seed"), "FAIL");
    EXPECT_EQ(gate_line(second), gate_line(first));
    expect_refusal("resume run --try Seed=4", "in the screen twice");
    expect_refusal("resume run --branch idea", "no --base");
}

TEST_F(Screening, WorkersLeaveRoomForTheThreadsThatAChangeTries) {
    const auto workers_of = [&](const std::string& arguments) {
        const std::string notes = run(arguments).err;
        const std::size_t start = notes.find(", with ");
        return notes.substr(start, notes.find('\n', start) - start);
    };
    const std::string fitting = workers_of("base.json base.json --threads 8 --sn 100 --games 2 --pgn pool.pgn");
    EXPECT_THAT(fitting, HasSubstr("worker"));
    EXPECT_EQ(workers_of("screen base.json --try Threads=8 --games 2 --pgn pool.pgn" + quick), fitting);
    EXPECT_EQ(workers_of("resume run --games 4"), fitting);
}

TEST_F(Screening, MistakesAreRefusedBeforeAnyGame) {
    folder.write("typo.json", R"({"options": {"Seed": 1}, "elo_0": -5})");
    folder.write("empty.json", "{}");
    for (const auto& [flags, cause] : {std::pair{"", "no new change"},
                                       {"--try Sede=1", "did you mean \"Seed\""},
                                       {"--try Knob=101", "from 0 to 100"},
                                       {"--try Seed", "must be NAME=VALUE"},
                                       {"--try typo.json", "did you mean \"elo0\""},
                                       {"--try empty.json", "sets no option"},
                                       {"--try Seed=1 --bounds Seed=5:0", "the lower first"},
                                       {"--try Seed=1 --cap Knob=10", "is named \"Knob\""},
                                       {"--branch idea", "name no ENGINE"}}) {
        expect_refusal(playing(std::string("screen base.json ") + flags + quick), cause);
    }
    EXPECT_FALSE(std::filesystem::exists(folder / "run"));
}

TEST_F(Screening, MergesAndBuildsBranches) {
    std::filesystem::create_directory(folder / "repo");
    folder.write("repo/make.sh", R"sh(test ! -e broken || { echo no such header; exit 1; }
        printf '#!/bin/sh\nexec %s --resign-at=300 %s\n' ')sh" FAKE_ENGINE R"sh(' "$(cat *.flags | xargs)" > engine
        chmod +x engine)sh");
    git_shell(folder / "repo", R"(git init -q; git checkout -qb main; echo --strength=0 > play.flags; commit
        idea() { git checkout -qb "ideas/$1" main; echo "$3" > "$2"; commit; git checkout -q main; }
        idea a-strong play.flags --strength=100
        idea b-weak play.flags --strength=5
        idea c-luck luck.flags --seed=3
        idea d-broken broken yes)");
    const Outcome outcome =
        run("screen --branch 'ideas/*' --try Knob=3 --build 'sh make.sh' --binary engine --cache ../cache --pgn "
            "../pool.pgn "
            "--opening-seed 1 --workers 2 --sn 100 --elo1 150 --lag 4 --max-plies 40 --gate --out ../run",
            "cd repo && exec");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(change_verdict(outcome, "ideas/a-strong"), "PASS");
    EXPECT_EQ(change_verdict(outcome, "ideas/b-weak"), "FAIL AGAINST=ideas/a-strong");
    EXPECT_EQ(change_verdict(outcome, "ideas/c-luck"), "FAIL");
    EXPECT_EQ(change_verdict(outcome, "ideas/d-broken"), "INVALID");
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("expect 4 builds"), HasSubstr("no such header"),
                                   HasSubstr("to merge onto HEAD: ideas/a-strong\n")));
    EXPECT_EQ(git_shell(folder / "repo", "git status --porcelain"), "");
    EXPECT_EQ(play("base.json run/winners.json --sprt --elo1 150 --gate --out next").status, 0);

    git_shell(folder / "repo", "git checkout -qb ideas/e-late; echo --name=late > late.flags; commit");
    expect_refusal("resume run --branch ideas/e-late", "since the base was built", "CXXFLAGS=-DOTHER exec");
    EXPECT_EQ(change_verdict(run("resume run --branch 'ideas/*' --cap 4"), "ideas/e-late"), "INCONCLUSIVE");
}

}  // namespace
}  // namespace assay::testing
