#include <fstream>

#include "../children.hpp"
#include "platform/files.hpp"
#include "platform/local_time.hpp"
#include "platform/program.hpp"
#include "platform/shell.hpp"

namespace assay::runner {
namespace {

TEST(BatchFile, GetsItsArgumentsAndFindsTheProgramBesideIt) {
    const testing::ScratchFolder folder;
    std::filesystem::copy_file(PUPPET, folder / "sibling.exe");
    folder.write("a wrapper.bat", "@sibling %*\r\n");
    const std::string wrapper = platform::program_at(folder / "a wrapper").value().string();
    EXPECT_EQ(run_program({wrapper, {"say", "a & b"}, ""}).output, "a & b\n");
    EXPECT_THAT([&] { return run_program({wrapper, {"say", "%PATH%"}, ""}); },
                ::testing::ThrowsMessage<LaunchError>(::testing::HasSubstr("a batch file cannot be given")));
}

TEST(Shell, APercentSignIsEscapedOutsideTheQuotes) {
    EXPECT_EQ(shell_quoted("a %PATH% b"), R"("a "^%"PATH"^%" b")");
}

TEST(Child, InheritsNoFileOfTheRunners) {
    const testing::ScratchFolder folder;
    std::ifstream open(folder.write("file", "old"));
    EventLoop loop;
    Channel child(loop, puppet({"id", "sleep"}), "");
    next_line(child);
    open.close();
    EXPECT_NO_THROW(replace_file(folder / "file", "new"));
}

TEST(Replacement, WaitsForAReaderToLetGo) {
    const testing::ScratchFolder folder;
    std::ifstream reader(folder.write("file", "old"));
    const std::jthread other([&] {
        testing::comes_true([&] { return exists(draft_of(folder / "file")); });
        std::this_thread::sleep_for(100ms);
        reader.close();
    });
    replace_file(folder / "file", "new");
    EXPECT_EQ(testing::read_file(folder / "file"), "new");
}

TEST(LocalTime, GivesTheZoneInFigures) {
    testing::set_variable("TZ", "NST3:30");
    ::_tzset();
    EXPECT_EQ(platform::local_time(86400, "%d %H:%M %z"), "01 20:30 -0330");
}

}  // namespace
}  // namespace assay::runner
