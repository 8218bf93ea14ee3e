#include <csignal>

#include "end_to_end/runner_fixture.hpp"
#include "support/processes.hpp"

namespace assay::testing {
namespace {

class Resume : public Runner {
protected:
    Resume() { engine("slow", {"--sleep=1", "--strength=100", "--log=engines.log"}); }

    void cut(const std::string& name, std::size_t bytes) const {
        std::filesystem::resize_file(folder / name, std::filesystem::file_size(folder / name) - bytes);
    }

    void expect_no_engine_left() const {
        EXPECT_FALSE(engine_ids("engines.log").empty());
        for (const int id : engine_ids("engines.log")) EXPECT_TRUE(dies(id));
    }

    const std::string endless = playing("weak.json slow.json --tc 1000 --games 1000000 --max-plies 10 --out run");
};

TEST_F(Resume, AKilledMatchEndsAsOneLeftAlone) {
    const std::string match = "weak.json slow.json --sn 100 --games 60 --max-plies 30";
    const Outcome alone = play(match + " --out alone");
    for (int round = 1; round <= 4; ++round) {
        const int id =
            start(round == 1 ? playing(match + " --out run") : "resume run --workers " + std::to_string(round));
        wait_for_games("run", 7 * round);
        ::kill(id, SIGKILL);
        std::ignore = finish(id);
    }
    expect_no_engine_left();
    EXPECT_EQ(verdict_lines(run("resume run")), verdict_lines(alone));
    EXPECT_EQ(transcript("run/games.pgn"), transcript("alone/games.pgn"));
    EXPECT_EQ(occurrences(read("run/journal.jsonl"), "\n"), 61);
}

TEST_F(Resume, AnInterruptedRunStillPrintsItsSummary) {
    for (const int signal : {SIGINT, SIGTERM}) {
        const int before = occurrences(read("run/journal.jsonl"), "\n");
        const int id = start(signal == SIGINT ? endless : "resume run");
        wait_for_games("run", before + 6);
        expect_refusal("resume run", "in use");
        ::kill(id, signal);
        const Outcome outcome = finish(id);
        EXPECT_EQ(outcome.status, 130);
        EXPECT_EQ(outcome["GAMES"], std::to_string(games("run/games.pgn").size()));
        EXPECT_THAT(read("run/result.json"), HasSubstr(R"("state": "interrupted")"));
        EXPECT_EQ(run("report run").out, outcome.out);
    }
    expect_no_engine_left();
}

TEST_F(Resume, MendsTornFilesAndExtendsARun) {
    const std::string match = "weak.json strong.json --max-plies 10";
    const Outcome whole = play(match + " --games 12 --out whole");
    play(match + " --games 8 --out run");
    cut("run/journal.jsonl", 20);
    cut("run/games.pgn", 2000);
    EXPECT_EQ(run("resume run")["GAMES"], "8");
    EXPECT_EQ(verdict_lines(run("resume run --games 12")), verdict_lines(whole));
    EXPECT_EQ(transcript("run/games.pgn"), transcript("whole/games.pgn"));

    std::filesystem::rename(folder / "run", folder / "moved");
    std::filesystem::remove(folder / "moved/games.pgn");
    EXPECT_EQ(run("resume moved")["GAMES"], "12");
    EXPECT_EQ(transcript("moved/games.pgn"), transcript("whole/games.pgn"));
    expect_refusal("resume moved --games 4", "already played 12 games");
}

TEST_F(Resume, EnginesKeepTheirRelativePathsFromAnotherFolder) {
    play("weak.json slow.json --games 2 --max-plies 2 --out run");
    std::filesystem::remove(folder / "engines.log");
    EXPECT_EQ(run("resume . --games 4", "cd run; exec")["GAMES"], "4");
    EXPECT_TRUE(std::filesystem::exists(folder / "engines.log"));
}

TEST_F(Resume, RefusesAChangedBinaryOrPool) {
    const std::string script = "#!/bin/sh\nexec '" FAKE_ENGINE "'\n";
    std::filesystem::permissions(folder.write("engine", script), std::filesystem::perms::owner_all);
    play("weak.json engine --games 2 --max-plies 2 --out run");
    folder.write("engine", script + "\n");
    expect_refusal("resume run --games 4", "engine (candidate) has changed");
    folder.write("engine", script);
    pool("pool.pgn", 10);
    expect_refusal("resume run --games 4", "pool.pgn has changed");
    EXPECT_THAT(run("report run").err, Not(HasSubstr("not finished")));
    expect_refusal(playing("weak.json engine --out run"), "already holds a run");
    expect_refusal("resume .", "no journal.jsonl");
}

TEST_F(Resume, AFullDiskStopsTheRunAndLosesNothing) {
    const std::string match = "weak.json strong.json --games 60 --max-plies 60";
    const Outcome alone = play(match + " --out alone");
    const Outcome full = run(playing(match + " --out run"), "ulimit -f 100; exec");
    EXPECT_EQ(full.status, 2);
    EXPECT_THAT(full.err, ::testing::AllOf(HasSubstr("error: cannot write run/"), HasSubstr("matchrunner resume run")));
    EXPECT_LT(games("run/games.pgn").size(), 60U);
    EXPECT_EQ(verdict_lines(run("resume run")), verdict_lines(alone));
    EXPECT_EQ(transcript("run/games.pgn"), transcript("alone/games.pgn"));
    EXPECT_THAT(play(match + " --pgn-out /dev/full").err, HasSubstr("No space left on device"));
}

TEST_F(Resume, ADeletedJournalIsRescued) {
    for (const char* victim : {"run/journal.jsonl", "run"}) {
        const int id = start(endless);
        // Games count in their order, so later ones that overtake these are stored but not yet counted.
        for (const char* game : {R"({"number":0,)", R"({"number":1,)"})
            ASSERT_TRUE(comes_true([&] { return occurrences(read("run/journal.jsonl"), game) > 0; }));
        ::kill(id, SIGSTOP);
        std::filesystem::remove_all(folder / victim);
        ::kill(id, SIGCONT);
        const Outcome outcome = finish(id);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err,
                    ::testing::AllOf(HasSubstr("journal.jsonl was deleted"), HasSubstr("run-rescued\" carries on")));
        EXPECT_EQ(run("report run-rescued")["GAMES"], outcome["GAMES"]);
        EXPECT_GE(std::stoi(outcome["GAMES"]), 2);
        for (const char* name : {"run", "run-rescued"}) std::filesystem::remove_all(folder / name);
    }
}

TEST_F(Resume, AnOldRunnerLeavesANewRunInItsFolderAlone) {
    const int id = start(endless);
    wait_for_games("run", 4);
    ::kill(id, SIGSTOP);
    std::filesystem::remove_all(folder / "run");
    play("weak.json strong.json --games 2 --max-plies 2 --out run");
    const std::string result = read("run/result.json");
    ::kill(id, SIGINT);
    ::kill(id, SIGCONT);
    EXPECT_THAT(finish(id).err, HasSubstr("the journal was saved in"));
    EXPECT_EQ(read("run/result.json"), result);
}

TEST_F(Resume, ADeletedLineIsPlayedAgainAndADamagedOneCostsThePgnNothing) {
    const Outcome whole = play("weak.json strong.json --games 200 --max-plies 4 --out run");
    const std::vector<std::string> games_before = transcript("run/games.pgn");
    std::string journal = read("run/journal.jsonl");
    const std::size_t line = journal.find(R"({"number":3,)");
    journal.erase(line, journal.find('\n', line) + 1 - line);

    std::string damaged = journal;
    folder.write("run/journal.jsonl", damaged.insert(damaged.find(R"({"number":150,)") + 20, "\""));
    expect_refusal("resume run", "the line is damaged");
    EXPECT_EQ(transcript("run/games.pgn"), games_before);

    folder.write("run/journal.jsonl", journal);
    EXPECT_EQ(verdict_lines(run("resume run")), verdict_lines(whole));
    EXPECT_EQ(transcript("run/games.pgn"), games_before);
}

TEST_F(Resume, TheHintCanBePastedIntoAShell) {
    const std::string match = playing(R"(weak.json strong.json --games 2 --max-plies 2 --out "it's \$HOME")");
    run(match);
    const std::string hint = R"(resume 'it'\''s $HOME')";
    expect_refusal(match, hint);
    EXPECT_EQ(run(hint)["GAMES"], "2");
}

TEST_F(Resume, RunsShareAPgnFile) {
    const std::string theirs = "[White \"Someone\"]\n\n1. e4 e5 1-0";
    folder.write("all.pgn", theirs);
    const std::string match = "weak.json strong.json --games 2 --max-plies 2 --pgn-out all.pgn --log all.log";
    play(match + " --out first");
    play(match + " --out second");
    run("resume first --games 4");
    EXPECT_THAT(read("all.pgn"), ::testing::StartsWith(theirs + "\n\n[Event"));
    EXPECT_EQ(games("all.pgn").size(), 7U);
    EXPECT_EQ(occurrences(read("all.log"), "CANDIDATE_SCORE"), 3);
}

#ifdef MPIRUN
class Cluster : public Resume {
protected:
    /// Open MPI keeps memory until the process ends, which the leak checker would report.
    const std::string mpirun =
        "exec env ASAN_OPTIONS=detect_leaks=0 OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 '" MPIRUN
        "' --oversubscribe --bind-to none --mca btl self,vader --mca pml ob1 --mca oob_tcp_if_include lo -np 3";
};

TEST_F(Cluster, ThreeRanksPlayTheGamesOfOneProcess) {
    const std::string test = "weak.json strong.json --sprt --elo1 60 --workers 1";
    const Outcome alone = play(test + " --out alone");
    const Outcome shared = run(playing(test + " --mpi --out run"), mpirun);
    EXPECT_EQ(shared.status, 0) << shared.err;
    EXPECT_THAT(shared.err, ::testing::AllOf(HasSubstr("with 3 workers"), ContainsRegex("Host +Games")));
    EXPECT_EQ(verdict_lines(shared), verdict_lines(alone));
    EXPECT_EQ(transcript("run/games.pgn"), transcript("alone/games.pgn"));
}

TEST_F(Cluster, AScreenIsThatOfOneProcessToo) {
    const std::string screen =
        "screen weak.json --try Strength=100 --try Seed=1 --elo1 200 --lag 4 --max-plies 30 --workers 1";
    const Outcome alone = play(screen + " --out alone");
    EXPECT_EQ(verdict_lines(run(playing(screen + " --mpi --out run"), mpirun)), verdict_lines(alone));
    EXPECT_EQ(transcript("run/games.pgn"), transcript("alone/games.pgn"));
}
#endif

}  // namespace
}  // namespace assay::testing
