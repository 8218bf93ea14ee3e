#include <future>

#include "children.hpp"
#include "platform/cpus.hpp"
#include "platform/file_lock.hpp"
#include "platform/interrupt.hpp"
#include "platform/program.hpp"
#include "platform/shell.hpp"

namespace assay::runner {
namespace {

const std::vector<std::string> awkward_texts{"",     "two words",   R"(C:\ends in\)", R"(\\two\\)", "a&b|c>d<e^f",
                                             "100%", "%PATH%",      "$HOME",          "it's",       "*",
                                             "!x!",  "шах 象棋 ♞ 🨀"};

TEST(Child, GetsEachArgumentAsItWasGiven) {
    std::vector<std::string> texts = awkward_texts;
    texts.insert(texts.end(), {R"(say "hi")", R"(\")", R"("\\" \)", "a\tb"});
    for (const std::string& text : texts)
        EXPECT_EQ(run_program(puppet({"say", text, "say", "end"})).output, text + "\nend\n");
}

TEST(Child, RunsFromAndInAFolderOfAnyName) {
    const testing::ScratchFolder scratch;
    const std::filesystem::path folder = scratch / "шах и 象棋 🨀";
    create_directory(folder);
    const std::filesystem::path copy = platform::as_program(folder / "кукла 1");
    std::filesystem::copy_file(PUPPET, copy);
    ASSERT_EQ(platform::program_at(folder / "кукла 1"), copy);
    EXPECT_EQ(run_program({copy.string(), {"touch", "след", "self"}, folder.string()}).output,
              copy.filename().string() + '\n');
    EXPECT_TRUE(exists(folder / "след"));
    EXPECT_FALSE(platform::program_at(folder / "след"));
}

TEST(Child, GetsTheRunnersVariablesWithItsOwnChanges) {
    testing::set_variable("ASSAY_KEPT", "kept");
    testing::set_variable("ASSAY_DROPPED", "dropped");
    Invocation command = puppet({"variable", "ASSAY_KEPT", "variable", "ASSAY_DROPPED", "variable", "ASSAY_NEW"});
    command.environment = {{"ASSAY_DROPPED", std::nullopt}, {"ASSAY_NEW", "a=б"}};
    EXPECT_EQ(run_program(command).output, "kept\n<unset>\na=б\n");
}

TEST(Child, IsFedAndHeardThroughFiles) {
    const ProgramOutcome outcome = run_program(puppet({"echo", "complain", "oops", "exit", "3"}), "fed\n");
    EXPECT_EQ(outcome.output, "fed\n");
    EXPECT_EQ(outcome.errors, "oops");
    EXPECT_TRUE(outcome.exited_with(3));
}

TEST(Shell, RunsALineAndLogsBothStreams) {
    const testing::ScratchFolder folder;
    const std::string program = shell_quoted(std::filesystem::absolute(PUPPET).string());
    const std::string line = program + " say \"one two\" && " + program + " complain three exit 4";
    EXPECT_TRUE(run_logged(shell_command(line), folder / "log").exited_with(4));
    EXPECT_EQ(testing::read_file(folder / "log"), "one two\nthree");
}

TEST(Shell, LeavesAQuotedWordAsItIs) {
    const std::string program = shell_quoted(std::filesystem::absolute(PUPPET).string());
    for (const std::string& text : awkward_texts) {
        // Wine's cmd.exe keeps a caret that follows a quote.
        if (platform::is_windows && text.find('%') != std::string::npos) continue;
        EXPECT_EQ(run_program(shell_command(program + " say " + shell_quoted(text))).output, text + '\n');
    }
}

TEST(Child, CountsItsCpuTime) {
    EventLoop loop;
    const Channel channel(loop, puppet({"spin"}), "");
    const std::chrono::nanoseconds before = channel.cpu_time();
    EXPECT_TRUE(testing::comes_true([&] { return channel.cpu_time() > before + 50ms; }));
}

TEST(Child, StaysOnTheCpuOfItsThread) {
    const int cpu = platform::allowed_cpus().back();
    auto pinned = std::async(std::launch::async, [cpu] {
        platform::pin_thread({&cpu, 1});
        return run_program(puppet({"cpus"})).output;
    });
    try {
        EXPECT_EQ(pinned.get(), std::to_string(cpu) + '\n');
    } catch (const std::runtime_error& refusal) {
        ASSERT_STREQ(refusal.what(), "--affinity works only on Linux and Windows");
        GTEST_SKIP() << refusal.what();
    }
}

TEST(Child, DoesNotOutliveARunnerThatIsKilled) {
    EventLoop loop;
    Channel runner(loop, puppet({"id", "supervise"}), "");
    const int runner_id = std::stoi(next_line(runner));
    const std::array family{std::stoi(next_line(runner)), std::stoi(next_line(runner))};
    for (const int id : family) EXPECT_TRUE(testing::is_alive(id));
    testing::kill_process(runner_id);
    for (const int id : family) EXPECT_TRUE(testing::dies(id));
}

TEST(Interrupt, EndsTheRunnerOrIsDeferredAndSparesItsChildren) {
    EXPECT_TRUE(
        run_program(puppet({"foreground", "handle-signals", "interrupt", "sleep"})).exited_with(exit_interrupted));
    EXPECT_EQ(run_program(puppet({"foreground", "handle-signals", "outlast-interrupt"})).output,
              "interrupted\nstill here\n");
}

TEST(FileLock, IsLostByDying) {
    const testing::ScratchFolder folder;
    EventLoop loop;
    Channel holder(loop, puppet({"lock", "lock", "id", "sleep"}, folder.path()), "");
    const int id = std::stoi(next_line(holder));
    EXPECT_FALSE(FileLock::try_acquire(folder / "lock"));
    testing::kill_process(id);
    EXPECT_TRUE(testing::comes_true([&] { return FileLock::try_acquire(folder / "lock").has_value(); }));
}

}  // namespace
}  // namespace assay::runner
