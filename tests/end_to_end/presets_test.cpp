#include "end_to_end/runner_fixture.hpp"
#include "support/git_shell.hpp"

namespace assay::testing {
namespace {

using ::testing::AllOf;

class SettingsFile : public Runner {
protected:
    /// The summary.md and the report of a match of one pair.
    std::string settings_of(const std::string& flags) {
        const std::string out = "run" + std::to_string(++runs_);
        const Outcome outcome = play("weak.json strong.json --games 2 --out " + out + " " + flags);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return read(out + "/summary.md") + read(out + "/result.json");
    }

private:
    int runs_ = 0;
};

TEST_F(SettingsFile, TheCommandLineWinsOverAPresetAndThatOverTheTop) {
    folder.write("matchrunner.ini", "sn = 100\nhash = 2\npositions = 9\n[a]\nhash = 3\nsd = 2\n[b]\nhash = 4\n");
    EXPECT_THAT(settings_of(""), HasSubstr("Conf  | sn100 Threads=1 Hash=2MB"));
    EXPECT_THAT(settings_of("--preset a"), HasSubstr("sd2 Threads=1 Hash=3MB"));
    EXPECT_THAT(settings_of("--preset a --preset b"), HasSubstr("sd2 Threads=1 Hash=4MB"));
    EXPECT_THAT(settings_of("--preset a --hash 5 --st 1"), HasSubstr("st1.0 Threads=1 Hash=5MB"));
    EXPECT_THAT(settings_of("--no-config"), HasSubstr("sd8 Threads=1 Hash=64MB"));
    EXPECT_THAT(play("weak.json strong.json --games 2").err, HasSubstr("settings from matchrunner.ini\n"));
}

TEST_F(SettingsFile, AnyBuiltInClockGoesWithAnyBounds) {
    EXPECT_THAT(settings_of("--preset stc"),
                AllOf(HasSubstr("SPRT  | 8+0.08 Threads=1 Hash=16MB"), HasSubstr("[0.00, 5.00] normalized"),
                      HasSubstr("\"adjudication by resign 3:400, draw 40:8:10\""), HasSubstr("pool pool.pgn")));
    for (const char* flags : {"--preset ltc --preset simplify", "--preset simplify --preset ltc"}) {
        EXPECT_THAT(settings_of(flags), AllOf(HasSubstr("40+0.4 "), HasSubstr("[-5.00, 0.00] normalized")));
    }
    EXPECT_EQ(run("openings --preset stc --opening-seed 1").out,
              run("openings --pool unbalanced --opening-seed 1").out);
    folder.write("matchrunner.ini", "[stc]\nsn = 50\nsprt = no\nresign =\ndraw =\n");
    EXPECT_THAT(settings_of("--preset stc"), AllOf(HasSubstr("Conf  | sn50 "), HasSubstr("no adjudication")));
    EXPECT_EQ(play("weak.json strong.json --games 2 --model logistic")["MODEL"], "pentanomial");
}

TEST_F(SettingsFile, ReadsTheSameAsWindowsEditorsSaveIt) {
    const std::string text =
        "; mine\r\n[Quick] # short\r\nSN =\xa0 70\xa0\r\ncandidate-name = \"caf\xe9 two\"\r\nsprt=True";
    std::string utf16 = "\xff\xfe";
    for (const char letter : text) utf16 += {letter, '\0'};
    for (const std::string& saved : {text, "\xef\xbb\xbf" + text, utf16}) {
        folder.write("matchrunner.ini", saved);
        EXPECT_THAT(settings_of("--preset quick"), AllOf(HasSubstr("café two against"), HasSubstr("SPRT  | sn70 ")));
    }
}

TEST_F(SettingsFile, AMistakeIsNamedWithItsLine) {
    for (const auto& [text, cause] :
         {std::pair("\n\n[unused]\nhsah = 1", R"(matchrunner.ini:4: no command takes "hsah" (did you mean "hash"?))"),
          {"sprt", "matchrunner.ini:1: \"sprt\" must be KEY = VALUE"},
          {"sprt = maybe", "matchrunner.ini:1: sprt must be true or false"},
          {"#\ntc = fast", "matchrunner.ini:2: --tc fast: must be"},
          {"candidate-name = fix#12", "matchrunner.ini:1: a value cannot hold a #"},
          {"mpi = true", "only on the command line"},
          {"then = lct", "there is no preset \"lct\""},
          {"budget = 30", "must be a time with its unit"}}) {
        folder.write("matchrunner.ini", text);
        expect_refusal(playing("weak.json strong.json"), cause);
    }
}

TEST_F(SettingsFile, IsFoundAtTheTopOfTheTreeAndItsPathsStartThere) {
    std::filesystem::create_directories(folder / ".git");
    std::filesystem::create_directories(folder / "src");
    folder.write("matchrunner.ini", "pgn = pool.pgn\nout = run\ngames = 2\n");
    EXPECT_EQ(run("../weak.json ../strong.json", "cd src && exec").status, 0);
    EXPECT_THAT(read("run/report.html"),
                AllOf(HasSubstr("pool pool.pgn"), HasSubstr("hash 64 MB"), HasSubstr("1 thread")));
}

TEST_F(SettingsFile, InitGuessesTheBuildAndOverwritesNothing) {
    int project = 0;
    for (const auto& [name, text, binary] :
         {std::tuple("src/Makefile", "EXE = mine\nall:\n\tcc *.c -o $(EXE)\n", "EXE=mine\nbinary = src/mine\n"),
          {"makefile", "all:\n\tcc a.c -o plain\n", "build = make\nbinary = plain\n"},
          {"Cargo.toml", "[package]\nname = \"crab\"\n", "binary = target/release/crab\n"},
          {"CMakeLists.txt", "project(big)\nadd_executable(\n  small a.cpp)\n", "binary = build/bin/small\n"},
          {"notes", "", "# binary = engine\n"}}) {
        const std::string top = "project" + std::to_string(++project);
        std::filesystem::create_directories(folder / top / "src");
        std::filesystem::create_directories(folder / top / ".git");
        folder.write(top + "/" + name, text);
        EXPECT_EQ(run("init", "cd " + top + "/src && exec").status, 0);
        EXPECT_THAT(read(top + "/matchrunner.ini"), HasSubstr(binary));
    }
    expect_refusal("init", "is there already", "cd project1 && exec");
    EXPECT_EQ(run("openings --count 1 --preset ltc --pgn ../pool.pgn", "cd project1 && exec").status, 0);
}

class Chains : public Runner {
protected:
    Chains() {
        folder.write("matchrunner.ini",
                     "sprt = true\nelo1 = 150\nmax-plies = 40\n[long]\nsn = 200\n"
                     "[even]\ncandidate-option = Strength=0\nhead-option = Strength=100\n"
                     "[typo]\noption = Hahs=1\n");
    }
};

TEST_F(Chains, TheNextRunFollowsOnlyAPassAndGivesTheExitStatus) {
    const Outcome both = play("weak.json strong.json --sd 3 --then long --then even --gate --out run");
    EXPECT_EQ(both.status, 1) << both.err;
    EXPECT_THAT(both.out, ContainsRegex("TC=sd3 .*VERDICT=PASS.*TC=sn200 .*VERDICT=PASS.*TC=sn200 .*VERDICT=FAIL"));
    EXPECT_THAT(both.err, ContainsRegex("OPENING_SEED=1\n.*OPENING_SEED=2\n.*OPENING_SEED=3\n"));
    const std::string last = read("run/then-long/then-even/journal.jsonl");
    std::filesystem::rename(folder / "run", folder / "moved");
    const Outcome again = run("resume moved");
    EXPECT_EQ(again.status, 1);
    EXPECT_EQ(again.out, both.out);
    EXPECT_EQ(read("moved/then-long/then-even/journal.jsonl"), last);

    EXPECT_EQ(play("strong.json weak.json --then long --gate --out failed").status, 1);
    EXPECT_FALSE(exists(folder / "failed/then-long"));
    expect_refusal(playing("weak.json strong.json --then typo --out typo"), "Hahs");
}

TEST_F(Chains, ASpentBudgetIsInconclusiveAndResumeCarriesOnWhateverTheFileSays) {
    const Outcome whole = play("weak.json strong.json --then long --gate --out whole");
    const Outcome cut = play("weak.json strong.json --then long --gate --budget 0.001s --out run");
    EXPECT_EQ(cut.status, 3);
    EXPECT_EQ(cut["VERDICT"], "INCONCLUSIVE");
    EXPECT_THAT(cut.err, HasSubstr("the budget is spent; no finished game is lost, and \"matchrunner resume run\""));
    folder.write("matchrunner.ini", "nonsense");
    EXPECT_EQ(run("resume run --budget 0.001s").status, 3);
    EXPECT_EQ(run("resume run --budget 1h30m").status, whole.status);
    EXPECT_EQ(transcript("run/then-long/games.pgn"), transcript("whole/then-long/games.pgn"));
}

TEST_F(Chains, AScreensWinnersGoOnTogether) {
    const Outcome outcome =
        play("screen weak.json --try Strength=100 --try Seed=3 --lag 4 --then long --gate --out run");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(read("run/then-long/summary.md"), ContainsRegex("Strength against weak.json: PASS\n.*SPRT  . sn200 "));
    EXPECT_EQ(run("resume run").out, outcome.out);
    EXPECT_FALSE(exists(folder / "run/then-long-2"));
}

TEST_F(Runner, ClocksAreScaledByTheSpeedOfTheBench) {
    folder.write("slow",
                 "#!/bin/sh\n[ \"$1\" = bench ] && echo 7 nodes 500 nps && exit\nexec " FAKE_ENGINE " --log=said\n");
    std::filesystem::permissions(folder / "slow", std::filesystem::perms::owner_all);
    EXPECT_EQ(play("./slow ./slow --tc 10+1 --reference-nps 1000 --games 2 --max-plies 2 --out run").status, 0);
    EXPECT_THAT(read("said"), HasSubstr("wtime 20000 btime 20000 winc 2000"));
    EXPECT_THAT(read("run/games.pgn"), HasSubstr("[WhiteTimeScale \"2.000\"]"));
    expect_refusal(playing("weak.json strong.json --st 1 --reference-nps 1000"), "prints no speed");
}

/// The bench count of this repository's engine is the number in the file `count`.
class PullRequest : public Runner {
protected:
    PullRequest() {
        std::filesystem::create_directory(folder / "repo");
        folder.write("repo/engine",
                     "#!/bin/sh\n[ \"$1\" = bench ] && echo $(cat count) nodes 9 nps && exit\nexec " FAKE_ENGINE "\n");
        folder.write("repo/matchrunner.ini",
                     "build = true\nbinary = engine\ncache = ../cache\npgn = ../pool.pgn\ngames = 2\nmax-plies = 4\n");
        git_shell(folder / "repo", R"(chmod +x engine; echo 10 > count; git init -qb main; commit
            git checkout -qb tidy; touch notes; git add .; git commit -qm '<b>Tidy</b>' -m 'Bench: 10'
            git checkout -qb wrong; echo 11 > count; git commit -qam Prune -m 'Bench: 12'
            git checkout -q main; echo 20 > count; commit)");
    }

    Outcome revisions(const std::string& arguments) { return run("revisions " + arguments, "cd repo && exec"); }
};

TEST_F(PullRequest, TheSameBenchAsAtTheMergeBasePassesUnplayed) {
    const Outcome same = revisions("main...tidy --pass-same-bench --gate");
    EXPECT_EQ(same.status, 0) << same.err;
    EXPECT_EQ(same.out, "GAMES=0 BENCH=10 VERDICT=PASS\n");
    EXPECT_EQ(revisions("main tidy --pass-same-bench --gate")["GAMES"], "2");
    EXPECT_EQ(revisions("main...tidy --pass-same-bench --candidate-option Seed=2")["GAMES"], "2");
}

TEST_F(PullRequest, AWrongBenchLineStopsAGateAndIsOtherwiseAWarning) {
    expect_refusal("revisions main wrong --gate", "says Bench: 12, but its binary gives 11", "cd repo && exec");
    EXPECT_THAT(revisions("main wrong").err, HasSubstr("warning: the commit of wrong says Bench: 12"));
    EXPECT_THAT(revisions("main wrong --gate --no-bench").err, AllOf(HasSubstr("bench n/a"), Not(HasSubstr("says"))));
}

TEST_F(PullRequest, RunsAreNamedByTheirBranches) {
    EXPECT_EQ(revisions("main tidy --out matches/one").status, 0);
    EXPECT_THAT(read("repo/matches/one/report.html"), HasSubstr("<h1>tidy against main</h1>"));
    EXPECT_THAT(read("repo/matches/one/result.json"), HasSubstr(R"("title": "tidy against main")"));
    EXPECT_THAT(read("repo/matches/one/games.pgn"), HasSubstr("[WhiteBranch \"tidy\"]"));
    EXPECT_THAT(run("runs", "cd repo && exec").out,
                ContainsRegex("one +sd8 +2 .* INCONCLUSIVE  tidy against main  [0-9a-f.]{16}  <b>Tidy</b>\n"));
    EXPECT_THAT(revisions("").err, HasSubstr("the working tree, commit "));
}

}  // namespace
}  // namespace assay::testing
