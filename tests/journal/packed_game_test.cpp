#include "journal/packed_game.hpp"

#include <gmock/gmock.h>

#include "journal/journal.hpp"
#include "notation/fen.hpp"
#include "support/random_games.hpp"
#include "support/sample_run.hpp"
#include "support/scratch_folder.hpp"

namespace assay::runner {
namespace {

RunConfig packing_config() {
    RunConfig config = testing::sample_config();
    config.engines.resize(1);
    config.packs_games = true;
    return config;
}

/// Of any size, with small ones as likely as large.
std::uint64_t any_number(Random& random, int bits) {
    return random.next() >> (63 - random.below(bits));
}

int any_int(Random& random) {
    return static_cast<int>(any_number(random, 31)) * (random.below(2) == 0 ? 1 : -1);
}

GameRecord random_packed_record(std::uint64_t seed) {
    Random random(seed);
    const Game game = testing::random_game(seed, static_cast<int>(random.below(120)));
    const std::size_t book_plies = random.below(20);
    GameRecord record;
    record.number = static_cast<std::int64_t>(any_number(random, 40));
    if (game.start() != Position()) record.start.fen = to_fen(game.start());
    for (const Move move : game.moves()) {
        if (record.start.moves.size() < book_plies) {
            record.start.moves.push_back(move);
            continue;
        }
        MoveRecord& searched = record.moves.emplace_back();
        searched.move = move;
        if (random.below(8) != 0) searched.score = {static_cast<EngineScore::Kind>(random.below(3)), any_int(random)};
        if (random.below(8) != 0) searched.depth = any_int(random);
    }
    record.ending = Result{std::array<std::optional<Colour>, 3>{std::nullopt, Colour::white, Colour::black}[seed % 3],
                           static_cast<Termination>(random.below(12))};
    record.search_sums = {any_number(random, 64), Duration(any_int(random)), any_number(random, 64),
                          any_number(random, 64)};
    record.started_at = any_int(random);
    record.duration = Duration(any_int(random));
    if (seed % 4 == 0) record.host = "node \"7\"";
    return record;
}

TEST(PackedGame, AnyGameSurvives) {
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        const GameRecord record = random_packed_record(seed);
        ASSERT_TRUE(can_be_packed(record)) << seed;
        const std::string line = encode_record(record, true);
        ASSERT_EQ(decode_record(line, packing_config()), record) << seed;
        EXPECT_EQ(peek_number(line), record.number);
    }
}

TEST(PackedGame, NoCharacterCanChangeUnnoticed) {
    GameRecord record = random_packed_record(4);
    record.moves.resize(std::min<std::size_t>(record.moves.size(), 6));
    const std::string line = encode_record(record, true);
    const RunConfig config = packing_config();
    for (std::size_t place = 0; place < line.size(); ++place) {
        for (const char other : {'3', 'k', '~'}) {
            if (line[place] == other) continue;
            EXPECT_ANY_THROW((void)decode_record(std::string(line).replace(place, 1, 1, other), config)) << place;
        }
        EXPECT_ANY_THROW((void)decode_record(std::string(line).erase(place, 1), config)) << place;
    }
}

TEST(PackedGame, WhatItWouldLoseIsNotPacked) {
    const auto can_pack_after = [](auto change) {
        GameRecord record = testing::sample_record(0, 0);
        change(record);
        return can_be_packed(record);
    };
    EXPECT_TRUE(can_pack_after([](GameRecord& record) { record.host = "node7"; }));
    EXPECT_FALSE(can_pack_after([](GameRecord& record) { record.ending = Fault{}; }));
    EXPECT_FALSE(can_pack_after([](GameRecord& record) { record.moves[1].pv = "g4"; }));
    EXPECT_FALSE(can_pack_after([](GameRecord& record) { record.overruns[1] = 1; }));
}

TEST(PackedGame, ATornLastLineIsDroppedAndADamagedEarlierOneRefused) {
    const testing::ScratchFolder folder;
    const auto games_in = [&folder](const std::string& lines) {
        folder.write("journal.jsonl", encode_header({packing_config()}) + '\n' + lines);
        int games = 0;
        for (JournalReader reader(folder.path()); reader.next();) ++games;
        return games;
    };
    const std::string plain = encode_record(testing::sample_record(0, 0), false) + '\n';
    const std::string packed = encode_record(random_packed_record(1), false) + '\n';
    const std::string damaged = std::string(packed).erase(30, 1);
    EXPECT_EQ(games_in(plain + packed), 2);
    for (const std::string& tail : {packed.substr(0, 30), packed.substr(0, packed.size() - 1), damaged}) {
        EXPECT_EQ(games_in(packed + tail), 1);
    }
    EXPECT_THAT([&] { return games_in(damaged + packed); },
                ::testing::ThrowsMessage<std::runtime_error>(::testing::HasSubstr(":2: the line is damaged")));
}

TEST(PackedGame, OnlyAJournalThatMayHoldOneIsOfVersion2) {
    EXPECT_THAT(encode_header({packing_config()}), ::testing::HasSubstr("\"version\":2"));
    EXPECT_THAT(encode_header({testing::sample_config()}), ::testing::HasSubstr("\"version\":1"));
    EXPECT_ANY_THROW((void)decode_record(encode_record(random_packed_record(1), false), testing::sample_config()));
}

}  // namespace
}  // namespace assay::runner
