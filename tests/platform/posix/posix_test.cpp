#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "../children.hpp"
#include "platform/files.hpp"
#include "platform/shell.hpp"

namespace assay::runner {
namespace {

TEST(Channel, AFailedStartNamesTheCauseAndLeavesNothingBehind) {
    EventLoop loop;
    ::testing::internal::CaptureStdout();
    std::printf("buffered");
    EXPECT_THAT([&] { Channel(loop, {"/no/such/program", {}, ""}, ""); },
                ::testing::ThrowsMessage<LaunchError>("No such file or directory"));
    EXPECT_EQ(::testing::internal::GetCapturedStdout(), "buffered");
    EXPECT_LE(::waitpid(-1, nullptr, WNOHANG), 0) << "a zombie";
}

TEST(Channel, AChildInheritsNoDescriptorAndNoSignalSetting) {
    const Descriptor leak(::fcntl(STDERR_FILENO, F_DUPFD, 100));
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGTERM);
    ::pthread_sigmask(SIG_BLOCK, &blocked, nullptr);
    EventLoop loop;
    Channel files(loop, shell_command("[ -e /dev/fd/" + std::to_string(leak.get()) + " ]; echo $?"), "");
    Channel terminated(loop, shell_command("kill -s TERM $$"), "");
    Channel piped(loop, shell_command("kill -s PIPE $$"), "");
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
        Channel(loop, shell_command("exit"), "").close(30s);
        Channel second(loop, family, "");
        next_line(first);
        next_line(second);
        std::raise(SIGKILL);
    };
    EXPECT_EXIT(start_children_and_die(), ::testing::KilledBySignal(SIGKILL), "");
    ::unsetenv("ASSAY_TEST_FOLDER");
    std::ifstream ids(folder / "ids");
    int count = 0;
    for (int id = 0; ids >> id; ++count) EXPECT_TRUE(testing::dies(id));
    EXPECT_EQ(count, 4);
}

TEST_F(RunnerDeathTest, TimeStandsStillWhileTheRunnerIsSuspended) {
    const auto wait_through_a_suspension = [] {
        EventLoop loop;
        Channel channel(loop, shell_command("read go; kill -s STOP $PPID; sleep 1; kill -s CONT $PPID; echo"), "");
        const TimePoint start = channel.now();
        channel.send("go");
        next_line(channel);
        ::_exit(channel.heard_at() - start < 1s ? 0 : 1);
    };
    EXPECT_EXIT(wait_through_a_suspension(), ::testing::ExitedWithCode(0), "");
}

TEST(AppendFile, WritesToWhatCannotBeRead) {
    const testing::ScratchFolder folder;
    AppendFile("/dev/null").append("text");

    permissions(folder.write("file", "old "), std::filesystem::perms::owner_write);
    AppendFile(folder / "file").append("new");
    EXPECT_EQ(file_size(folder / "file"), 7U);

    ASSERT_EQ(::mkfifo((folder / "fifo").c_str(), 0600), 0);
    Descriptor reader(::open((folder / "fifo").c_str(), O_RDONLY | O_NONBLOCK));
    AppendFile fifo(folder / "fifo");
    fifo.append("text");
    std::string text(8, ' ');
    EXPECT_EQ(::read(reader.get(), text.data(), text.size()), 4);
    ::close(reader.release());
    std::signal(SIGPIPE, SIG_IGN);
    EXPECT_THROW(fifo.append("unread"), WriteError);
}

}  // namespace
}  // namespace assay::runner
