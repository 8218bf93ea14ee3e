#include "../games.hpp"
#include "support/processes.hpp"

namespace assay::runner {

TEST(Faults, AFlagThatFallsAfterASuspensionIsPlayedAgainButNotForEver) {
    const EngineLog log;
    // At each `go`, the runner learns that it has just been continued from a stop.
    const std::string script =
        R"(while read -r a; do case $a in go*) kill -s CONT $PPID;; esac; echo "$a"; done | "$0" "$@")";
    GameJob job = job_between(Protocol::uci, {"-c", script, FAKE_ENGINE, log.flag(), "--fault=late", "--late=1000"});
    job.seats[0].spec.command = "/bin/sh";
    job.seats[0].limits = TimeControl{0, 500ms, {}};
    job.rules.max_plies = 1;
    EXPECT_EQ(ending_of(job), "Black time_forfeit");
    EXPECT_EQ(log.starts().size(), 3U);
    job.seats[0].spec.args.push_back("--once=" + (log.folder / "once").string());
    EXPECT_EQ(ending_of(job), full_length);
}

TEST(Faults, NothingOutlivesTheGameRunner) {
    const EngineLog log;
    const std::string script = "\"$0\" $1 --start=hang & \"$0\" $1 --ignore-quit; exit";
    GameJob job = job_between(Protocol::uci, {"-c", script, FAKE_ENGINE, log.flag()});
    job.seats[0].spec.command = "/bin/sh";
    {
        GameRunner runner;
        EXPECT_EQ(ending_of(*runner.play(job)), full_length);
        ASSERT_TRUE(testing::comes_true([&] { return log.starts().size() == 2; }));
    }
    EXPECT_THAT(log.text(), ::testing::HasSubstr("quit"));
    for (const int id : log.starts()) EXPECT_TRUE(testing::dies(id));
}

}  // namespace assay::runner
