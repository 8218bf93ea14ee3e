#include <csignal>
#include <thread>

#include "board/random.hpp"
#include "end_to_end/runner_fixture.hpp"

namespace assay::testing {
namespace {

using Disturbances = Runner;

TEST_F(Disturbances, ARunnerThatIsStoppedAtRandomChargesNoClock) {
    // The engines answer at once and at length, so that stops find the runner at every step of a move, not only
    // waiting.
    engine("quick", std::vector<std::string>(50, "--say=info string chatter"));
    engine("other", {"--seed=1"});
    pool("pool.pgn", 3000);
    const int id =
        start(playing("quick.json other.json --tc 0.5+0.01 --time-margin 0 --games 100000 --max-plies 20 --out run"));
    wait_for_games("run", 1);
    Random random(17);
    const auto pause = [&random](int least, int most) {
        std::this_thread::sleep_for(std::chrono::milliseconds(least + random.below(most - least)));
    };
    for (int stop = 0; stop < 16; ++stop) {
        pause(5, 20);
        ::kill(id, SIGSTOP);
        stop % 4 == 3 ? pause(10, 150) : pause(700, 800);
        ::kill(id, SIGCONT);
    }
    wait_for_games("run", occurrences(read("run/journal.jsonl"), "\n") + 8);
    ::kill(id, SIGINT);
    EXPECT_EQ(finish(id).status, 130);
    EXPECT_THAT(read("run/journal.jsonl"), Not(HasSubstr("time_forfeit")));
}

TEST_F(Disturbances, ARebuiltEngineOrNetStopsTheRunUntilItIsBack) {
    const std::string script =
        "#!/bin/sh\nexec '" FAKE_ENGINE "' --sleep=2 '--declare=option name EvalFile type string'\n";
    permissions(folder.write("engine", script), std::filesystem::perms::owner_all);
    folder.write("net", "weights");
    const std::string match =
        "weak.json ./engine --candidate-option EvalFile=net --restart --games 40 --max-plies 10 --out ";
    play(match + "whole");
    for (const std::string file : {"engine", "net"}) {
        const std::string run_folder = "run-" + file;
        const int id = start(playing(match + run_folder));
        wait_for_games(run_folder, 2);
        ::kill(id, SIGSTOP);
        const std::string old = read(file);
        // A new file takes its place, since a program that is just being started cannot be written to.
        permissions(folder.write("rebuilt", old + "# rebuilt\n"), std::filesystem::perms::owner_all);
        rename(folder / "rebuilt", folder / file);
        ::kill(id, SIGCONT);
        const Outcome stopped = finish(id);
        EXPECT_EQ(stopped.status, 2);
        EXPECT_THAT(stopped.err, HasSubstr(file + " (candidate) has changed since the run began"));

        folder.write(file, old);
        EXPECT_EQ(run("resume " + run_folder).status, 0);
        EXPECT_EQ(transcript(run_folder + "/games.pgn"), transcript("whole/games.pgn"));
    }
}

TEST_F(Disturbances, ClosedStandardStreamsSpoilNoFile) {
    const Outcome open = play("weak.json strong.json --games 4 --out open");
    int number = 0;
    for (const std::string closed : {">&- 2>&-", "<&- >&- 2>&-", "2>&-"}) {
        const std::string name = "run" + std::to_string(++number);
        std::string command = playing("weak.json strong.json --games 4 --out " + name);
        EXPECT_EQ(run(command.append(" ").append(closed)).status, 0) << closed;
        EXPECT_EQ(verdict_lines(run("report " + name)), verdict_lines(open)) << closed;
        EXPECT_EQ(transcript(name + "/games.pgn"), transcript("open/games.pgn")) << closed;
    }
}

#ifdef MPIRUN
TEST_F(Disturbances, SlurmTasksThatMpiDoesNotJoinAreRefused) {
    // With no launcher to talk to, MPI makes a world of one, as it does under srun without PMIx.
    const std::string alone =
        "exec env ASAN_OPTIONS=detect_leaks=0 OMPI_MCA_ess_singleton_isolated=1 OMPI_MCA_btl=self OMPI_MCA_pml=ob1 ";
    const std::string match = playing("weak.json strong.json --games 2 --mpi --out run");
    expect_refusal(match, "Slurm has 4 tasks, but MPI sees only 1", alone + "SLURM_STEP_NUM_TASKS=4");
    EXPECT_FALSE(exists(folder / "run"));
    EXPECT_EQ(run(match, alone + "SLURM_STEP_NUM_TASKS=1 SLURM_NTASKS=4").status, 0);
}
#endif

}  // namespace
}  // namespace assay::testing
