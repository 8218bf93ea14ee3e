#include <gmock/gmock.h>
#include <zlib.h>
#include <zstd.h>

#include <map>
#include <set>

#include "notation/pgn.hpp"
#include "openings/pool.hpp"
#include "openings/sampler.hpp"
#include "openings/shuffle.hpp"
#include "support/random_games.hpp"
#include "support/scratch_folder.hpp"
#include "support/test_data.hpp"

namespace assay::runner {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

constexpr std::string_view italian =
    "[Event \"\u265e \U0001f600\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d3 d6 *\n\n";

std::string gzipped(std::string text) {
    z_stream stream{};
    deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
    std::string packed(deflateBound(&stream, text.size()), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(text.data());
    stream.avail_in = static_cast<uInt>(text.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

std::string zstd_packed(std::string_view text) {
    std::string packed(ZSTD_compressBound(text.size()), '\0');
    packed.resize(ZSTD_compress(packed.data(), packed.size(), text.data(), text.size(), 1));
    return packed;
}

std::string utf16_bytes(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) bytes += {char(unit >> (big_endian ? 8 : 0)), char(unit >> (big_endian ? 0 : 8))};
    return bytes;
}

class Openings : public ::testing::Test {
protected:
    OpeningSampler sample(const std::vector<std::string>& pools, OpeningRequest request = {}) {
        for (const std::string& text : pools) {
            request.pools.push_back(folder_.write("pool" + std::to_string(request.pools.size()), text));
        }
        return {request, [this](const std::string& warning) { warnings_.push_back(warning); }};
    }

    void expect_refusal(const std::string& pool, const std::string& cause) {
        EXPECT_THAT([&] { sample({pool}); }, ThrowsMessage<std::runtime_error>(HasSubstr(cause)));
    }

    static OpeningRequest plies(int min, int max, std::uint64_t seed = 0) { return {{}, min, max, seed}; }

    /// Games of four plies, all with different ends.
    static std::string distinct_games(std::size_t count) {
        std::set<Key> ends;
        std::string text;
        for (std::uint64_t seed = 0; ends.size() < count; seed += testing::varied_starts.size()) {
            const Game played = testing::random_game(seed, 4);
            if (played.end() || !ends.insert(played.position().key()).second) continue;
            PgnGame game;
            for (const Move move : played.moves()) game.moves.push_back({move, ""});
            text += to_pgn(game);
        }
        return text;
    }

    testing::ScratchFolder folder_;
    std::vector<std::string> warnings_;
};

TEST(Shuffle, GivesEveryNumberOnceAndEveryOrderAsOften) {
    for (const std::uint64_t size : {1, 2, 63, 64, 1000}) {
        std::set<std::uint64_t> numbers;
        for (std::uint64_t i = 0; i < size; ++i) numbers.insert(Shuffle(size, 5)[i]);
        EXPECT_EQ(numbers.size(), size);
        EXPECT_EQ(*numbers.rbegin(), size - 1);
    }
    std::map<std::uint64_t, int> orders;
    for (std::uint64_t seed = 0; seed < 12'000; ++seed) ++orders[Shuffle(4, seed)[0] * 4 + Shuffle(4, seed)[1]];
    EXPECT_EQ(orders.size(), 12U);
    for (const auto& [order, times] : orders) EXPECT_NEAR(times, 1000, 120);
}

TEST_F(Openings, EveryGameOfEveryPoolIsEquallyLikelyAndSoIsEveryPly) {
    const std::string long_note = "{" + std::string(5000, 'x') + "}";
    OpeningRequest request = plies(2, 4);
    request.pools = {folder_.write("a", "1. a3 a6 *\n1. b3 " + long_note + " b6 2. h3 h6 3. g3 g6 *\n1. c3 c6 2. h3 *"),
                     folder_.write("b", "1. d3 d6 *")};
    std::map<Square, int> games;
    std::map<std::size_t, int> plies_of_longest;
    for (request.seed = 0; request.seed < 800; ++request.seed) {
        const Opening first = *OpeningSampler(request, {}).at(0);
        ++games[first.moves[0].to()];
        if (first.moves[0].to() == Square::b3) ++plies_of_longest[first.moves.size()];
    }
    EXPECT_EQ(games.size(), 4U);
    for (const auto& [square, times] : games) EXPECT_NEAR(times, 200, 45);
    EXPECT_EQ(plies_of_longest.size(), 3U);
    for (const auto& [length, times] : plies_of_longest) EXPECT_NEAR(times, 67, 28);
}

TEST_F(Openings, NoPositionComesTwiceUntilThePoolRunsOut) {
    // The second game passes through one new position, then joins the first.
    OpeningSampler sampler = sample({"1. e4 e5 2. Nf3 Nc6 *\n1. Nf3 e5 2. e4 Nc6 *"}, plies(2, 20));
    ASSERT_EQ(sampler.available(100), 4U);
    std::set<Key> keys;
    for (int i = 0; i < 4; ++i) keys.insert(sampler.at(i)->position.key());
    EXPECT_EQ(keys.size(), 4U);
    EXPECT_FALSE(sampler.at(4));
    EXPECT_EQ(sampler.cyclic(6).moves, sampler.at(2)->moves);
}

TEST_F(Openings, EachGameHasItsTurnBeforeAnyHasASecond) {
    OpeningSampler sampler = sample({"1. a3 a6 2. h3 h6 *\n1. b3 a6 2. h3 h6 *\n1. c3 a6 2. h3 h6 *"}, plies(1, 4));
    for (int round = 0; round < 4; ++round) {
        std::set<Square> games;
        for (int turn = 0; turn < 3; ++turn) games.insert(sampler.at(3 * round + turn)->moves[0].to());
        EXPECT_EQ(games.size(), 3U);
    }
}

TEST_F(Openings, DependOnlyOnThePoolTheSeedAndTheNumber) {
    const std::string pool = distinct_games(200);
    OpeningSampler forwards = sample({pool}, plies(2, 4, 42));
    std::vector<Position> drawn(300);
    for (int i = 0; i < 300; ++i) drawn[i] = forwards.at(i)->position;
    OpeningSampler backwards = sample({gzipped(pool)}, plies(2, 4, 42));
    for (int i = 299; i >= 0; --i) ASSERT_EQ(backwards.at(i)->position, drawn[i]);
    EXPECT_NE(sample({pool}, plies(2, 4, 43)).at(0)->position, drawn[0]);
}

TEST_F(Openings, AStoredSeedKeepsItsOpeningsAndAPoolItsHash) {
    // A change here would make every stored run resume with other openings.
    OpeningSampler sampler =
        sample({std::string(italian), "1. d4 d5 2. c4 e6 *\n1. c4 e5 2. g3 *"}, plies(2, 10, 2024));
    std::string drawn;
    for (int i = 0; i < 6; ++i) {
        const Opening opening = *sampler.at(i);
        drawn += char('a' + file_of(opening.moves[0].to())) + std::to_string(opening.moves.size());
    }
    EXPECT_EQ(drawn, "c2e2d3c3e10d2");
    EXPECT_EQ(sampler.pool_hashes().front(), "e05addfc05a594ba");
}

TEST_F(Openings, AreNeverFinishedGames) {
    const std::string fools_mate = "1. f3 e5 2. g4 Qh4# 0-1";
    EXPECT_EQ(sample({fools_mate}, plies(3, 20)).available(9), 1U);
    EXPECT_EQ(sample({"1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 *"}, plies(7, 20)).available(9), 1U);
    expect_refusal(fools_mate, "finished, by checkmate at ply 4");
    expect_refusal("7k/5Q2/6K1/8/8/8/8/8 b - -", "finished, by stalemate");
    expect_refusal("7k/8/6K1/8/8/8/8/B7 b - -", "finished, by dead material");
}

TEST_F(Openings, BrokenGamesAreSkippedCountedAndTheFirstFewNamed) {
    std::string pool(italian);
    for (int i = 0; i < 7; ++i) pool += "[Event \"x\"]\n1. e4 e5\n2. Ka1 *\n";
    EXPECT_EQ(sample({pool}).available(99), 3U);
    ASSERT_EQ(warnings_.size(), 6U);
    EXPECT_THAT(warnings_.front(), HasSubstr("pool0:7: skipped a game: 2. Ka1 is not legal"));
    EXPECT_EQ(warnings_.back(), "skipped 7 of the 8 games in the pools");
    EXPECT_EQ(sample({pool}, plies(2, 2)).available(99), 1U);
}

TEST_F(Openings, InALargePoolAreCountedAsTheyAreMet) {
    std::string pool;
    for (int i = 0; i < 3000; ++i) pool += "4k3/8/8/8/8/8/8/R3K3 w - -\nnonsense\n";
    OpeningSampler sampler = sample({pool});
    EXPECT_EQ(sampler.available(2), 1U);
    sampler.report_skipped();
    EXPECT_EQ(warnings_.back(), "skipped 3000 of the 6000 positions in the pools");
}

TEST_F(Openings, PositionsAreUsedAsTheyAreAndChess960OnlyIfAskedFor) {
    const std::string shuffled = "nrkbbqrn/pppppppp/8/8/8/8/PPPPPPPP/NRKBBQRN w KQkq - 4 3";
    expect_refusal(shuffled, "--chess960");
    const Opening opening = *sample({"# title\n" + shuffled}, {.pools = {}, .chess960 = true}).at(0);
    EXPECT_EQ(opening.fen, shuffled);
    EXPECT_TRUE(opening.moves.empty());
    EXPECT_EQ(sample({std::string(italian)}).at(0)->fen, "");
}

TEST_F(Openings, PoolsAreToldApartByContent) {
    const std::string text(italian);
    const std::u16string wide = u"[Event \"\u265e \U0001f600\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d3 d6 *";
    const std::string skippable_frame("\x50\x2a\x4d\x18\0\0\0\0", 8);
    for (const std::string& bytes :
         {gzipped(text), zstd_packed(text), gzipped(text.substr(0, 30)) + gzipped(text.substr(30)) + '\0',
          skippable_frame + zstd_packed(text.substr(0, 30)) + zstd_packed(text.substr(30)), gzipped(gzipped(text)),
          utf16_bytes(u"\ufeff" + wide, false), utf16_bytes(u"\ufeff" + wide, true), utf16_bytes(wide, false),
          zstd_packed(utf16_bytes(wide, true))}) {
        EXPECT_EQ(Pool(folder_.write("pool.epd", bytes)).entry(0).text + "\n\n", text);
    }
}

TEST_F(Openings, AnythingElseIsRefusedByName) {
    const std::string packed = gzipped(std::string(italian));
    expect_refusal("", "pool0 is empty");
    expect_refusal("PK\x03\x04 and more", "pool0 is a zip archive");
    expect_refusal(gzipped("\n<!DOCTYPE html>"), "a web page");
    expect_refusal(std::string("\x01\x02\x03\x04\x05 book"), "a binary file");
    expect_refusal("Dear all,\nhere are the openings.", "neither PGN nor EPD");
    expect_refusal(packed.substr(0, packed.size() - 9), "the gzip data is cut off");
    expect_refusal(std::string(packed).replace(packed.size() - 6, 1, "?"), "the gzip data is damaged");
    expect_refusal(zstd_packed(italian).substr(0, 40), "the zstd data is cut off");
    expect_refusal(zstd_packed(std::string(4 << 20, 'a')), "pool0: line 1: the line is longer than the limit");
    expect_refusal("1. e4 e5 *", "too short, with 2 of the 8 plies");
    EXPECT_THAT([&] { Pool(folder_ / "absent"); },
                ThrowsMessage<std::runtime_error>(HasSubstr("absent: No such file")));
}

TEST_F(Openings, AnyEntryOfALargePoolIsFoundAgain) {
    constexpr std::uint64_t entries = 150'000;  // more than are indexed one by one, and more text than memory keeps
    std::string text;
    for (std::uint64_t i = 0; i < entries; ++i) text += "[Round \"" + std::to_string(i) + "\"]\r\n\r\n1. e4 e5 *\r\n";
    const Pool plain(folder_.write("plain", text));
    const Pool packed(folder_.write("packed", zstd_packed(text)));
    for (const Pool* pool : {&plain, &packed}) {
        ASSERT_EQ(pool->size(), entries);
        for (const std::uint64_t number : {0, 1, 131'071, 131'072, 149'999}) {
            EXPECT_THAT(pool->entry(number).text, HasSubstr('"' + std::to_string(number) + '"'));
            EXPECT_EQ(pool->entry(number).line, 3 * number + 1);
        }
    }
    folder_.write("plain", italian);
    EXPECT_THAT([&] { (void)plain.entry(0); }, ThrowsMessage<std::runtime_error>(HasSubstr("has changed")));
}

TEST_F(Openings, EveryTypedSpellingGivesTheSamePositionOrARefusal) {
    SKIP_WITHOUT_TEST_DATA();
    int files = 0;
    for (const auto& file : std::filesystem::directory_iterator(testing::test_data() / "typed")) {
        SCOPED_TRACE(file.path());
        const auto draw = [&] { return sample({testing::read_file(file)}, plies(10, 10)).at(0)->position; };
        if (file.path().filename().string().starts_with("refused-")) {
            EXPECT_THROW(draw(), std::runtime_error);
        } else {
            EXPECT_THAT(to_fen(draw()), HasSubstr("r2qkbnr/1pp2ppp/p1p5/4p3/4P1b1/5N2/PPPP1PPP/RNBQ1RK1 w kq -"));
        }
        ++files;
    }
    EXPECT_GT(files, 30);
    EXPECT_THAT(warnings_, ElementsAre());
}

}  // namespace
}  // namespace assay::runner
