#include <gmock/gmock.h>

#include "lab/files.hpp"
#include "lab/team.hpp"
#include "run_lab.hpp"
#include "support/scratch_folder.hpp"

namespace assay::lab {
namespace {

using ::testing::HasSubstr;

testing::LabRun run_echo(const std::vector<std::string>& words) {
    const Command echo{"echo",
                       "WORD...",
                       "Prints its arguments",
                       {{"times", "N", "2", "How often"}, {"loud", "", "", "Shouts"}},
                       [](const Arguments& arguments, const Console& console) {
                           console.out << arguments.operands().back() << arguments.integer("times", 1, 9)
                                       << (arguments.has("loud") ? "!" : "");
                       }};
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
        {{"echo"}, "echo needs WORD..."},
        {{"echo", "a", "--time", "3"}, "--time"},
        {{"echo", "a", "--times", "3x"}, "--times 3x: expected a whole number from 1 to 9"},
        {{"echo", "a", "--times", "10"}, "from 1 to 9"},
        {{"echo", "a", "--loud", "--loud"}, "--loud is given twice"},
    };
    for (const auto& [words, message] : cases) {
        const testing::LabRun run = run_echo(words);
        EXPECT_EQ(run.status, 2) << message;
        EXPECT_THAT(run.progress, HasSubstr(message));
    }
}

TEST(Files, AFailedWriteLeavesTheOlderFile) {
    const testing::ScratchFolder folder;
    write_file(folder / "new/file", "old");
    EXPECT_THROW(write_file(folder / "new/file", [](std::ostream&) { throw std::runtime_error("failed"); }),
                 std::runtime_error);
    EXPECT_EQ(testing::read_file(folder / "new/file"), "old");
    EXPECT_FALSE(std::filesystem::exists(folder / "new/file.partial"));
}

TEST(Team, CoversEachItemOnceAndPassesOnFailures) {
    Team team(3);
    std::vector<int> visits(100);
    for (int step = 0; step < 5; ++step) {
        team.share(visits.size(), [&](Share share) {
            for (std::size_t i = share.begin; i < share.end; ++i) ++visits[i];
        });
    }
    EXPECT_THAT(visits, ::testing::Each(5));
    const auto fail_on_a_helper = [](Share share) {
        if (share.member == 2) throw std::logic_error("failed");
    };
    EXPECT_THROW(team.share(3, fail_on_a_helper), std::logic_error);
}

}  // namespace
}  // namespace assay::lab
