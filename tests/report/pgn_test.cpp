#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "report/pgn/file.hpp"
#include "report/pgn/text.hpp"
#include "support/sample_run.hpp"
#include "support/scratch_folder.hpp"

namespace assay::runner {
namespace {

using ::testing::HasSubstr;
using testing::sample_config;
using testing::sample_record;

std::string unpacked(const std::filesystem::path& path) {
    if (compression_for(path) == Compression::none) return testing::read_file(path);
    std::string text;
    EXPECT_FALSE(
        read_members(path, compression_for(path), [&text](std::string_view more, std::uint64_t) { text += more; }));
    return text;
}

void write_games(const std::filesystem::path& path, const RunConfig& config, int count) {
    PgnFile file(path, config, count);
    for (int number = 0; number < count; ++number) {
        file.add(sample_record(number));
        if (number % 2 == 1 || number + 1 == count) file.flush();
    }
}

TEST(PgnText, ScoresTakeTheViewThatTheTagNames) {
    RunConfig config = sample_config();
    EXPECT_THAT(pgn_text(sample_record(0), config),
                ::testing::AllOf(HasSubstr("[ScorePOV \"white\"]"), ::testing::StartsWith(pgn_event_line(config)),
                                 HasSubstr("1. f3 {book} 1... e5 {-0.34/8} 2. g4 {-M/8} 2... Qh4# {-M1/8} 0-1\n\n")));
    config.output.white_scores = false;
    GameRecord record = sample_record(0);
    record.moves[0].pv = "e5 g4";
    EXPECT_THAT(pgn_text(record, config),
                ::testing::AllOf(HasSubstr("[ScorePOV \"mover\"]"),
                                 HasSubstr("{+0.34/8 e5 g4} 2. g4 {-M/8} 2... Qh4# {+M1/8}")));
}

TEST(PgnFile, HoldsEachGameOnceWhereverItWasTorn) {
    const RunConfig config = sample_config();
    const testing::ScratchFolder folder;
    for (const char* name : {"games.pgn", "games.pgn.gz", "games.pgn.zst"}) {
        const std::string theirs = compress_member("[White \"Someone\"]\n\n1. e4 *\n\n", compression_for(name));
        const std::filesystem::path path = folder.write(name, theirs);
        write_games(path, config, 3);
        const std::string bytes = testing::read_file(path);
        const std::string text = unpacked(path);
        for (std::size_t size = theirs.size(); size <= bytes.size(); size += size + 50 < bytes.size() ? 5 : 1) {
            write_games(folder.write(name, bytes.substr(0, size)), config, 3);
            // A whole game that lacks only its empty line is given it along with the next.
            ASSERT_EQ((unpacked(path) + "\n\n").substr(0, text.size()), text) << name << " cut to " << size;
            ASSERT_LE(unpacked(path).size(), text.size()) << name << " cut to " << size;
        }
    }
}

TEST(PgnFile, CompressesInMembersThatKeepTheOrderAndAreLargerForACorpus) {
    constexpr int games = 88;
    const testing::ScratchFolder folder;
    for (const bool is_corpus : {false, true}) {
        RunConfig config = sample_config();
        config.packs_games = is_corpus;
        // Eleven games to a mebibyte.
        config.output.site = std::string(100'000, 'x');
        const std::filesystem::path path = folder / (is_corpus ? "corpus.pgn.gz" : "match.pgn.gz");
        PgnFile file(path, config, 0);
        std::string expected;
        for (int number = 0; number < games; ++number) {
            file.add(sample_record(number));
            expected += pgn_text(sample_record(number), config);
        }
        file.flush();

        std::set<std::uint64_t> members;
        EXPECT_FALSE(read_members(path, Compression::gzip,
                                  [&members](std::string_view, std::uint64_t start) { members.insert(start); }));
        EXPECT_EQ(members.size(), is_corpus ? 3U : 8U);
        EXPECT_TRUE(unpacked(path) == expected);
    }
}

TEST(PgnFile, GivesUpGamesThatTheJournalHasLost) {
    const RunConfig config = sample_config();
    const testing::ScratchFolder folder;
    for (const char* name : {"games.pgn", "games.pgn.zst"}) {
        write_games(folder / name, config, 6);
        write_games(folder / name, config, 3);
        EXPECT_EQ(unpacked(folder / name), pgn_text(sample_record(0), config) + pgn_text(sample_record(1), config) +
                                               pgn_text(sample_record(2), config));
    }
}

TEST(PgnFile, NeverRemovesAnothersText) {
    const RunConfig config = sample_config();
    const testing::ScratchFolder folder;
    for (const std::string theirs : {"[Event \"Club\"]\n\n1. e4 e5 2. N", "[Event \"ma", "notes\n"}) {
        write_games(folder.write("games.pgn", theirs), config, 0);
        EXPECT_EQ(testing::read_file(folder / "games.pgn"), theirs);
    }
    const std::string packed = compress_member("[Event \"Club\"]\n\n1. e4 e5 *\n", Compression::gzip);
    for (const std::string& theirs : {packed.substr(0, packed.size() - 4), std::string("1. e4 e5 *\n")}) {
        EXPECT_THROW(write_games(folder.write("games.pgn.gz", theirs), config, 1), std::runtime_error);
        EXPECT_EQ(testing::read_file(folder / "games.pgn.gz"), theirs);
    }
}

}  // namespace
}  // namespace assay::runner
