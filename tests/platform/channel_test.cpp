#include "platform/channel.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include "platform/line_buffer.hpp"
#include "platform/transcript.hpp"
#include "support/processes.hpp"
#include "support/scratch_folder.hpp"

namespace assay::runner {
namespace {

using namespace std::chrono_literals;
using ::testing::Contains;
using testing::dies;
using ::testing::ElementsAre;

Invocation shell(const std::string& script) {
    return {"/bin/sh", {"-c", script}, ""};
}

std::string next_line(Channel& channel) {
    return std::string(channel.read_line(channel.now() + 30s).value_or("<nothing>"));
}

std::vector<std::string> lines_of(std::string_view bytes, std::size_t capacity, std::size_t step) {
    LineBuffer buffer(capacity);
    std::vector<std::string> lines;
    do {
        const auto space = buffer.space();
        const std::size_t count = std::min({step, space.size(), bytes.size()});
        std::memcpy(space.data(), bytes.data(), count);
        buffer.commit(count);
        bytes.remove_prefix(count);
        if (bytes.empty()) buffer.finish();
        while (const auto line = buffer.take()) lines.emplace_back(*line);
    } while (!bytes.empty());
    return lines;
}

TEST(LineBuffer, GivesTheSameLinesHoweverTheBytesArrive) {
    for (std::size_t step = 1; step <= 8; ++step) {
        EXPECT_THAT(lines_of("one\r\n\nfar too long a line\n1234567\n12345678\nlast", 8, step),
                    ElementsAre("one", "", "far too ", "1234567", "12345678", "last"));
    }
}

TEST(Transcript, KeepsEachDirectionThroughAFloodAndIsPrintable) {
    Transcript transcript("child");
    transcript.add(Transcript::Direction::sent, "go");
    for (int i = 0; i < 1000; ++i) transcript.add(Transcript::Direction::error, std::string(5000, 'e'));
    transcript.add(Transcript::Direction::received, "\xff\x1b");
    const auto lines = transcript.lines();
    EXPECT_EQ(lines.size(), 12U);
    EXPECT_EQ(lines.front(), "> go");
    EXPECT_LT(lines[1].size(), 400U);
    EXPECT_EQ(lines.back(), "< \\xff\\x1b");
}

TEST(Channel, TracesEveryLineUnderMatchDebug) {
    ::setenv("MATCH_DEBUG", "1", 1);
    EventLoop loop;
    Channel channel(loop, shell("read word; echo \"$word back\""), "echo");
    ::unsetenv("MATCH_DEBUG");
    ::testing::internal::CaptureStderr();
    channel.send("hello");
    EXPECT_EQ(next_line(channel), "hello back");
    EXPECT_THAT(::testing::internal::GetCapturedStderr(),
                ::testing::ContainsRegex("echo.[0-9]+. > hello\n.*echo.[0-9]+. < hello back\n"));
}

TEST(Channel, TellsAnExitStatusFromASignal) {
    EventLoop loop;
    Channel exits(loop, shell("printf unfinished; printf dying >&2; exit 9"), "exits");
    EXPECT_EQ(next_line(exits), "unfinished");
    EXPECT_EQ(exits.close(30s), "exited with status 9");
    EXPECT_THAT(exits.last_lines(), Contains("! dying"));
    EXPECT_EQ(Channel(loop, shell("kill -9 $$"), "killed").close(30s), "was killed by signal 9 (SIGKILL)");
}

TEST(Channel, AFailedStartNamesTheCauseAndLeavesNothingBehind) {
    EventLoop loop;
    ::testing::internal::CaptureStdout();
    std::printf("buffered");
    EXPECT_THAT([&] { Channel(loop, {"/no/such/program", {}, ""}, ""); },
                ::testing::ThrowsMessage<LaunchError>("No such file or directory"));
    EXPECT_EQ(::testing::internal::GetCapturedStdout(), "buffered");
    EXPECT_THROW(Channel(loop, {"/bin/sh", {}, "/no/such/folder"}, ""), LaunchError);
    EXPECT_LE(::waitpid(-1, nullptr, WNOHANG), 0) << "a zombie";
}

TEST(Channel, AChildInheritsNoDescriptorAndNoSignalSetting) {
    const Descriptor leak(::fcntl(STDERR_FILENO, F_DUPFD, 100));
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGTERM);
    ::pthread_sigmask(SIG_BLOCK, &blocked, nullptr);
    EventLoop loop;
    Channel files(loop, shell("[ -e /dev/fd/" + std::to_string(leak.get()) + " ]; echo $?"), "");
    Channel terminated(loop, shell("kill -s TERM $$"), "");
    Channel piped(loop, shell("kill -s PIPE $$"), "");
    ::pthread_sigmask(SIG_UNBLOCK, &blocked, nullptr);
    EXPECT_EQ(next_line(files), "1");
    EXPECT_EQ(terminated.close(30s), "was killed by signal 15 (SIGTERM)");
    EXPECT_EQ(piped.close(30s), "was killed by signal 13 (SIGPIPE)");
}

TEST(Channel, AWrapperFindsTheProgramBesideIt) {
    const testing::ScratchFolder folder;
    for (const auto& [name, text] : {std::pair("wrapper", "#!/bin/sh\nsibling"), {"sibling", "#!/bin/sh\necho here"}}) {
        permissions(folder.write(name, text), std::filesystem::perms::owner_all);
    }
    EventLoop loop;
    Channel channel(loop, {folder / "wrapper", {}, ""}, "");
    EXPECT_EQ(next_line(channel), "here");
}

TEST(Channel, WritingNeverBlocksOrKills) {
    EventLoop loop;
    Channel deaf(loop, shell("exec sleep 1000"), "");
    Channel dead(loop, shell("exit"), "");
    Channel slow(loop, shell("head -n 20000 | wc -l"), "");
    EXPECT_EQ(next_line(dead), "<nothing>");
    for (Channel* channel : {&deaf, &dead, &slow}) {
        for (int i = 0; i < 20'000; ++i) channel->send("more than a pipe holds");
        channel->flush();
    }
    EXPECT_FALSE(deaf.read_line(deaf.now() + 10ms));
    EXPECT_FALSE(deaf.ended());
    EXPECT_EQ(next_line(slow), "20000");
}

TEST(Channel, AFloodDoesNotStarveTheDeadline) {
    for (const char* script : {"exec yes", "yes >&2; exit", "exec cat /dev/zero"}) {
        EventLoop loop;
        Channel channel(loop, shell(script), "");
        const TimePoint deadline = channel.now() + 30ms;
        while (channel.read_line(deadline)) continue;
        EXPECT_FALSE(channel.ended());
    }
}

TEST(Channel, WhatWasWrittenInTimeIsReadAfterTheDeadline) {
    testing::ScratchFolder folder;
    EventLoop loop;
    Channel channel(loop, {"/bin/sh", {"-c", "echo early; touch done; exec sleep 1000"}, folder.path()}, "");
    ASSERT_TRUE(testing::comes_true([&] { return exists(folder / "done"); }));
    const TimePoint deadline = channel.now() - 1s;
    EXPECT_EQ(channel.read_line(deadline), "early");
    EXPECT_EQ(channel.heard_at(), deadline) << "it is not late because the runner was";
}

TEST(RunningClock, LeavesOutAStretchWithAStopOrAStall) {
    RunningClock clock;
    const TimePoint start = clock.now();
    std::this_thread::sleep_for(10ms);
    std::raise(SIGCONT);
    EXPECT_EQ(clock.now(1h), start);
    EXPECT_EQ(clock.suspensions(), 1U);
    std::this_thread::sleep_for(2 * RunningClock::tolerated_delay);
    EXPECT_EQ(clock.now(), start);
    std::this_thread::sleep_for(2 * RunningClock::tolerated_delay);
    EXPECT_GE(clock.now(1h) - start, 2 * RunningClock::tolerated_delay);
}

TEST(Channel, SeesADeathThoughAGrandchildHoldsThePipeAndKillsThatToo) {
    EventLoop loop;
    int grandchild = 0;
    {
        Channel channel(loop, shell("sleep 1000 & echo $!"), "");
        grandchild = std::stoi(next_line(channel));
        EXPECT_EQ(next_line(channel), "<nothing>");
        EXPECT_TRUE(channel.ended());
        EXPECT_TRUE(testing::is_alive(grandchild));
    }
    EXPECT_TRUE(dies(grandchild));
}

TEST(Channel, AnotherThreadCanAbandonAWait) {
    EventLoop loop;
    Channel channel(loop, shell("exec sleep 1000"), "");
    const std::jthread other([&] { loop.abandon(); });
    EXPECT_THROW(next_line(channel), Abandoned);
    EXPECT_THROW(next_line(channel), Abandoned);
}

/// The next two run in a process of their own, with its own guardian.
class RunnerDeathTest : public ::testing::Test {
    void SetUp() override { GTEST_FLAG_SET(death_test_style, "threadsafe"); }
};

TEST_F(RunnerDeathTest, NothingOutlivesASigkill) {
    const testing::ScratchFolder own;
    ::setenv("ASSAY_TEST_FOLDER", own.path().c_str(), 0);
    const std::filesystem::path folder = std::getenv("ASSAY_TEST_FOLDER");
    const auto start_children_and_die = [&] {
        std::filesystem::remove(own.path());
        EventLoop loop;
        const Invocation family{
            "/bin/sh", {"-c", "trap '' HUP TERM; sleep 1000 & echo $$ $! >> ids; echo; wait"}, folder};
        Channel first(loop, family, "");
        Channel(loop, shell("exit"), "").close(30s);
        Channel second(loop, family, "");
        next_line(first);
        next_line(second);
        std::raise(SIGKILL);
    };
    EXPECT_EXIT(start_children_and_die(), ::testing::KilledBySignal(SIGKILL), "");
    ::unsetenv("ASSAY_TEST_FOLDER");
    std::ifstream ids(folder / "ids");
    int count = 0;
    for (int id = 0; ids >> id; ++count) EXPECT_TRUE(dies(id));
    EXPECT_EQ(count, 4);
}

TEST_F(RunnerDeathTest, TimeStandsStillWhileTheRunnerIsSuspended) {
    const auto wait_through_a_suspension = [] {
        EventLoop loop;
        Channel channel(loop, shell("read go; kill -s STOP $PPID; sleep 1; kill -s CONT $PPID; echo"), "");
        const TimePoint start = channel.now();
        channel.send("go");
        next_line(channel);
        ::_exit(channel.heard_at() - start < 1s ? 0 : 1);
    };
    EXPECT_EXIT(wait_through_a_suspension(), ::testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace assay::runner
