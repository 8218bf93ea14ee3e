#include <gmock/gmock.h>

#include <csignal>

#include "games.hpp"
#include "lab/command/output.hpp"
#include "lab/data/shuffler.hpp"
#include "lab/parallel/parallel_for.hpp"
#include "run_lab.hpp"
#include "support/compression.hpp"
#include "support/scratch_folder.hpp"

namespace assay::lab {
namespace {

using ::testing::HasSubstr;

testing::LabRun run_echo(const std::vector<std::string>& words) {
    const runner::FlagGroup options{"Options", {{"times", "N", "How often", "2"}, {"loud", "", "Shouts"}}};
    const auto run = [](const Arguments& arguments) {
        std::cout << arguments.operands().back() << arguments.integer("times", 1, 9)
                  << (arguments.has("loud") ? "!" : "");
        return 0;
    };
    const Command echo{"echo", "WORD...", 1, runner::any_number, "Prints its arguments", {options}, run};
    return testing::run_lab(words, {echo});
}

TEST(CommandLine, PassesOperandsValuesSwitchesAndDefaults) {
    EXPECT_EQ(run_echo({"echo", "a"}).out, "a2");
    EXPECT_EQ(run_echo({"echo", "a", "--loud", "b", "--times", "7"}).out, "b7!");
    EXPECT_THAT(run_echo({"--help"}).out, HasSubstr("Prints its arguments"));
    EXPECT_THAT(run_echo({"echo", "--help"}).out, HasSubstr("How often (default: 2)"));
}

TEST(CommandLine, NamesTheCauseOfBadUsage) {
    const std::pair<std::vector<std::string>, const char*> cases[] = {
        {{}, "Usage"},
        {{"ehco"}, "unknown command \"ehco\""},
        {{"echo"}, "echo WORD..."},
        {{"echo", "a", "--time", "3"}, "--time"},
        {{"echo", "a", "--times", "3x"}, "--times 3x: must be a whole number from 1 to 9"},
        {{"echo", "a", "--times", "10"}, "from 1 to 9"},
        {{"echo", "a", "--loud", "--loud"}, "--loud is given twice"},
    };
    for (const auto& [words, message] : cases) {
        const testing::LabRun run = run_echo(words);
        EXPECT_EQ(run.status, 2) << message;
        EXPECT_THAT(run.progress, HasSubstr(message));
    }
}

TEST(CommandLine, KeepsTheLabsOwnRules) {
    EXPECT_THAT(testing::run_lab({"train", "--help"}).out, HasSubstr("Usage: assay-lab train FILE"));
    EXPECT_EQ(testing::run_lab({"data", "games.pgn"}).progress, "error: --out is required\n");
    const Command seeded{"", "", 0, 0, "", {{"Options", {seed_flag}}}};
    EXPECT_EQ(seed_of(Arguments(seeded, {"--seed", "18446744073709551615"})), UINT64_MAX);
    EXPECT_THROW((void)seed_of(Arguments(seeded, {"--seed", "-1"})), std::runtime_error);
}

TEST(Files, ASignalLeavesOnlyTheOlderFile) {
    for (const int signal : {SIGINT, SIGTERM}) {
        const testing::ScratchFolder folder;
        write_file(folder / "data.bin", "old");
        const auto sort_and_write = [&] {
            std::signal(signal, SIG_DFL);
            Shuffler shuffler(folder.path(), 100, 1);
            for (Key key = 0; key < 10; ++key) shuffler.add(key, Record(Position(), 0, 1), false);
            write_file(folder / "data.bin", [signal](runner::AppendFile&) { std::raise(signal); });
        };
        EXPECT_EXIT(sort_and_write(), ::testing::KilledBySignal(signal), "");
        EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
        EXPECT_EQ(testing::read_file(folder / "data.bin"), "old");
    }
}

TEST(Files, ZstdIsReadPastASkippableFrameAndRefusedIfCut) {
    using namespace std::string_literals;
    const testing::ScratchFolder folder;
    const std::string packed = runner::compress_member(testing::scored_games(5), runner::Compression::zstd);
    const auto data_from = [&](const std::string& bytes) {
        return testing::run_lab({"data", folder.write("games.pgn.zst", bytes), "--out", folder / "data.bin"});
    };
    const std::string cut = packed + packed.substr(0, packed.size() / 2);
    EXPECT_EQ(data_from(cut).status, 2);
    EXPECT_EQ(data_from(cut).progress,
              "error: " + (folder / "games.pgn.zst").string() + ": the zstd data is cut off\n");
    EXPECT_FALSE(std::filesystem::exists(folder / "data.bin"));
    EXPECT_THAT(data_from("\x50\x2a\x4d\x18\4\0\0\0size"s + packed).out, HasSubstr("Games: 5 "));
}

TEST(Files, AFailedWriteLeavesTheOlderFile) {
    const testing::ScratchFolder folder;
    write_file(folder / "new/file", "old");
    EXPECT_THROW(write_file(folder / "new/file", [](runner::AppendFile&) { throw std::runtime_error("failed"); }),
                 std::runtime_error);
    EXPECT_EQ(testing::read_file(folder / "new/file"), "old");
    EXPECT_FALSE(std::filesystem::exists(folder / "new/file.partial"));
}

TEST(ParallelFor, CoversEachItemOnceAndPassesOnFailures) {
    const std::size_t threads = 3;
    std::vector<int> visits(100);
    for (int step = 0; step < 5; ++step) {
        parallel_for(threads, visits.size(), [&](Chunk chunk) {
            for (std::size_t i = chunk.begin; i < chunk.end; ++i) ++visits[i];
        });
    }
    EXPECT_THAT(visits, ::testing::Each(5));
    const auto fail_on_a_helper = [](Chunk chunk) {
        if (chunk.index == 2) throw std::logic_error("failed");
    };
    EXPECT_THROW(parallel_for(threads, 3, fail_on_a_helper), std::logic_error);
}

}  // namespace
}  // namespace assay::lab
