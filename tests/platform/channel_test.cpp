#include "platform/channel.hpp"

#include <cstring>

#include "children.hpp"
#include "platform/line_buffer.hpp"
#include "platform/transcript.hpp"

namespace assay::runner {
namespace {

using ::testing::Contains;
using testing::dies;
using ::testing::ElementsAre;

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
    testing::set_variable("MATCH_DEBUG", "1");
    EventLoop loop;
    Channel channel(loop, puppet({"echo"}), "echo");
    testing::set_variable("MATCH_DEBUG", "");
    ::testing::internal::CaptureStderr();
    channel.send("hello");
    EXPECT_EQ(next_line(channel), "hello");
    EXPECT_THAT(::testing::internal::GetCapturedStderr(),
                ::testing::ContainsRegex("echo\\[.+\\] > hello\n.*echo\\[.+\\] < hello\n"));
}

TEST(Channel, TellsAnExitStatusFromACrash) {
    EventLoop loop;
    Channel exits(loop, puppet({"print", "unfinished", "complain", "dying", "exit", "9"}), "exits");
    EXPECT_EQ(next_line(exits), "unfinished");
    EXPECT_EQ(exits.close(30s), "exited with status 9");
    EXPECT_THAT(exits.last_lines(), Contains("! dying"));
    EXPECT_EQ(Channel(loop, puppet({"crash"}), "crashes").close(30s), testing::fate_of_a_crash);
}

TEST(Channel, AMissingProgramOrFolderIsALaunchError) {
    EventLoop loop;
    EXPECT_THROW(Channel(loop, {"/no/such/program", {}, ""}, ""), LaunchError);
    EXPECT_THROW(Channel(loop, puppet({}, "/no/such/folder"), ""), LaunchError);
}

TEST(Channel, WhatWasSentBeforeClosingArrives) {
    EventLoop loop;
    Channel channel(loop, puppet({"skip", "1", "echo"}), "");
    channel.send("stop");
    channel.flush();
    channel.send("quit");
    EXPECT_EQ(channel.close(30s), "exited with status 0");
    while (channel.read_line(channel.now() + 30s)) continue;
    EXPECT_THAT(channel.last_lines(), Contains("< quit"));
}

TEST(Channel, WritingNeverBlocksOrKills) {
    EventLoop loop;
    Channel deaf(loop, puppet({"sleep"}), "");
    Channel dead(loop, puppet({}), "");
    Channel slow(loop, puppet({"skip", "20000", "echo"}), "");
    EXPECT_EQ(next_line(dead), "<nothing>");
    for (Channel* channel : {&deaf, &dead, &slow}) {
        for (int i = 0; i < 20'000; ++i) channel->send("more than a pipe holds");
        channel->flush();
        channel->send("the last");
        channel->flush();
    }
    EXPECT_FALSE(deaf.read_line(deaf.now() + 10ms));
    EXPECT_FALSE(deaf.ended());
    EXPECT_EQ(next_line(slow), "the last");
}

TEST(Channel, AFloodDoesNotStarveTheDeadline) {
    for (const Invocation& flood :
         {puppet({"id", "flood", "y\n"}), puppet({"id", "flood-errors"}), puppet({"id", "flood", "y"})}) {
        EventLoop loop;
        Channel channel(loop, flood, "");
        next_line(channel);
        const TimePoint deadline = channel.now() + 30ms;
        while (channel.read_line(deadline)) continue;
        EXPECT_FALSE(channel.ended());
    }
}

TEST(Channel, WhatWasWrittenInTimeIsReadAfterTheDeadline) {
    testing::ScratchFolder folder;
    EventLoop loop;
    Channel channel(loop, puppet({"say", "early", "touch", "done", "sleep"}, folder.path()), "");
    ASSERT_TRUE(testing::comes_true([&] { return exists(folder / "done"); }));
    const TimePoint deadline = channel.now() - 1s;
    EXPECT_EQ(channel.read_line(deadline), "early");
    EXPECT_EQ(channel.heard_at(), deadline) << "it is not late because the runner was";
}

TEST(Channel, SeesADeathThoughAGrandchildHoldsThePipeAndKillsThatToo) {
    EventLoop loop;
    int grandchild = 0;
    {
        Channel channel(loop, puppet({"spawn"}), "");
        grandchild = std::stoi(next_line(channel));
        EXPECT_EQ(next_line(channel), "<nothing>");
        EXPECT_TRUE(channel.ended());
        EXPECT_TRUE(testing::is_alive(grandchild));
    }
    EXPECT_TRUE(dies(grandchild));
}

TEST(Channel, AnotherThreadCanAbandonAWait) {
    EventLoop loop;
    Channel channel(loop, puppet({"sleep"}), "");
    const std::jthread other([&] { loop.abandon(); });
    EXPECT_THROW(next_line(channel), Abandoned);
    EXPECT_THROW(next_line(channel), Abandoned);
}

}  // namespace
}  // namespace assay::runner
