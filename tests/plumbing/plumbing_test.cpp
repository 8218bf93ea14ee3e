#include <gmock/gmock.h>

#include "notation/numbers.hpp"
#include "notation/words.hpp"
#include "support/arguments.hpp"
#include "support/compression.hpp"
#include "support/plot.hpp"
#include "support/scratch_folder.hpp"
#include "support/text_file.hpp"

namespace assay::runner {
namespace {

using namespace std::string_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

/// Read from a source that gives `piece` bytes at a time.
std::string text_of(std::string_view bytes, std::size_t piece = 1 << 20) {
    const auto pieces = [&](char* buffer, std::size_t size) {
        const std::size_t copied = bytes.copy(buffer, std::min(size, piece));
        bytes.remove_prefix(copied);
        return copied;
    };
    const ByteSource source = decode_text(pieces, "file").source;
    std::string text;
    std::array<char, 100> block{};
    while (const std::size_t size = source(block.data(), block.size())) text.append(block.data(), size);
    return text;
}

/// A frame that holds "e4" as it is, and asks for a window of 2 to the power of `bits`.
std::string zstd_with_window(int bits) {
    return "\x28\xb5\x2f\xfd\0"s + static_cast<char>((bits - 10) << 3) + "\x11\0\0"s + "e4";
}

std::string little_endian(std::u16string_view text) {
    std::string bytes;
    for (const char16_t unit : text) bytes += {static_cast<char>(unit), static_cast<char>(unit >> 8)};
    return bytes;
}

TEST(Decompression, ReadsZstdWindowsUpToItsLimit) {
    EXPECT_EQ(text_of(zstd_with_window(28)), "e4");
    EXPECT_EQ(text_of(zstd_with_window(31)), "e4");
    EXPECT_THAT([] { text_of(zstd_with_window(32)); },
                ThrowsMessage<std::runtime_error>("file: the zstd data has a window beyond the limit of 2 GiB"));
}

TEST(Decompression, NoticesACutAtAnyByteAndNamesItsMember) {
    const testing::ScratchFolder folder;
    for (const Compression compression : {Compression::gzip, Compression::zstd}) {
        const std::string first = compress_member("1. e4 ", compression);
        const std::string both = first + compress_member("e5 *", compression);
        EXPECT_EQ(text_of(both, 1), "1. e4 e5 *");
        std::vector<std::uint64_t> members;
        const auto note = [&](std::string_view, std::uint64_t member) { members.push_back(member); };
        EXPECT_EQ(read_members(folder.write("whole", both), compression, note), std::nullopt);
        EXPECT_THAT(members, ElementsAre(0, first.size()));
        EXPECT_EQ(read_members(folder.write("empty", ""), compression, note), std::nullopt);
        EXPECT_THROW((void)read_members(folder.write("padded", both + "\0\0\0\0\0\0\0\0"s), compression, note),
                     std::runtime_error);
        for (std::size_t size = first.size() + 1; size < both.size(); ++size) {
            EXPECT_THAT([&] { text_of(both.substr(0, size)); },
                        ThrowsMessage<std::runtime_error>(HasSubstr("cut off")));
            EXPECT_EQ(read_members(folder.write("cut", both.substr(0, size)), compression, note), first.size());
        }
    }
}

TEST(Utf16, JoinsCharactersThatBlocksDivide) {
    std::u16string wide = u"\ufeff";
    std::string expected = "\ufeff";
    for (int i = 0; i < 3000; ++i) {
        wide += u"N\u265e\U0001f600 ";
        expected += "N\u265e\U0001f600 ";
    }
    EXPECT_TRUE(text_of(little_endian(wide), 3) == expected);
}

TEST(Utf16, DropsHalfACharacterAndNothingElse) {
    EXPECT_EQ(text_of(little_endian(u"\ufeff{a\xd83d} {b\xde00}\xd83d") + "x"), "\ufeff{a} {b}");
}

TEST(TextFile, ANulAtTheEndOfEachLineDoesNotMakeItBinary) {
    for (const std::string& text : {"bm e4;\0\nbm d4;\0\r\nbm c4;\0\n"s, "bm e4;\n\0bm d4;\n\0"s})
        EXPECT_EQ(text_of(text), text);
    EXPECT_THAT([] { text_of("bm\0\0\0\0 e4;\n"s); }, ThrowsMessage<std::runtime_error>(HasSubstr("binary")));
}

TEST(Words, WalksOverALine) {
    Words words("\tname Clear  Hash value\r\n");
    EXPECT_TRUE(words.skip("name"));
    EXPECT_EQ(words.before("value"), "Clear  Hash");
    EXPECT_TRUE(words.empty());
    EXPECT_EQ(to_number<int>("+12"), 12);
    EXPECT_EQ(to_number<int>("12x"), std::nullopt);
    EXPECT_EQ(to_number<unsigned>("-1"), std::nullopt);
    EXPECT_THAT(split(",a,", ','), ElementsAre("", "a", ""));
    EXPECT_THAT(split("", ','), ElementsAre(""));
}

TEST(Arguments, TakesAllAfterTwoDashesAsOperands) {
    const Command command{"echo", "WORD...", 1, any_number, "Prints", {{"Options", {{"loud"}}}}};
    EXPECT_THAT(Arguments(command, {"a", "--", "-b", "--loud"}).operands(), ElementsAre("a", "-b", "--loud"));
    EXPECT_THROW(Arguments(command, {"a", "-b"}), std::runtime_error);
}

TEST(SvgSheet, LaysPlotsOutInRowsAndKeepsTitlesAsText) {
    html::Plot plot({0, 10}, {1000, 1010}, 100, 50);
    plot.value_axis();
    const std::vector<html::TitledPlot> plots{{"<a>", plot}, {"b", plot}, {"c", plot}};
    const std::string sheet = html::svg_sheet(plots, 2);
    EXPECT_THAT(sheet, HasSubstr(R"(viewBox="0 0 248 192")"));
    EXPECT_THAT(sheet, HasSubstr(">&#60;a&#62;<"));
    EXPECT_THAT(sheet, HasSubstr(">1.002k<"));
}

TEST(ScratchFolder, AWriteThatFailsIsNotPassedOver) {
    const testing::ScratchFolder folder;
    EXPECT_THAT([&] { folder.write("missing/file", "text"); },
                ThrowsMessage<std::runtime_error>(HasSubstr("cannot write missing/file")));
}

}  // namespace
}  // namespace assay::runner
