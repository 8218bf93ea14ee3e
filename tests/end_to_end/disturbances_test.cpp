#include <csignal>

#include "board/random.hpp"
#include "end_to_end/runner_fixture.hpp"
#include "support/processes.hpp"

namespace assay::testing {
namespace {

using Disturbances = Runner;

TEST_F(Disturbances, ARunnerThatIsStoppedAtRandomChargesNoClock) {
    // The engines answer within moments, so that most stops find a move waiting to be read when they end.
    engine("quick", {"--sleep=3"});
    const int id =
        start(playing("quick.json quick.json --tc 0.4+0.1 --time-margin 0 --games 12 --max-plies 30 --out run"));
    ASSERT_TRUE(comes_true([&] { return exists(folder / "run/journal.jsonl"); }));
    Random random(17);
    const auto pause = [&random](int least, int most) {
        std::this_thread::sleep_for(std::chrono::milliseconds(least + random.below(most - least)));
    };
    int stops = 0;
    for (; stops < 10 && is_alive(id); ++stops) {
        pause(10, 40);
        ::kill(id, SIGSTOP);
        stops % 3 == 2 ? pause(10, 150) : pause(700, 1000);
        ::kill(id, SIGCONT);
    }
    const Outcome match = finish(id);
    EXPECT_EQ(stops, 10);
    EXPECT_EQ(match["GAMES"], "12") << match.err;
    EXPECT_THAT(read("run/games.pgn"), Not(HasSubstr("time forfeit")));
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
        folder.write(file, old + "# rebuilt\n");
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
        EXPECT_EQ(run(playing("weak.json strong.json --games 4 --out " + name) + " " + closed).status, 0) << closed;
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
