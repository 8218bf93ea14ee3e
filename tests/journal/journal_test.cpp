#include "journal/journal.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "journal/codec.hpp"
#include "journal/game_order.hpp"
#include "support/sample_run.hpp"
#include "support/scratch_folder.hpp"

namespace assay::runner {
namespace {

using testing::sample_config;
using testing::sample_record;

auto fails_with(const std::string& cause) {
    return ::testing::ThrowsMessage<std::runtime_error>(::testing::HasSubstr(cause));
}

std::vector<std::int64_t> numbers_in(const std::filesystem::path& folder) {
    std::vector<std::int64_t> numbers;
    JournalReader reader(folder);
    while (const auto record = reader.next()) numbers.push_back(record->number);
    return numbers;
}

TEST(Codec, ARecordSurvivesWithEveryFigure) {
    GameRecord record = sample_record(7);
    record.moves[1] = {record.moves[1].move, Duration(1500), std::nullopt, std::nullopt, 1ULL << 60,
                       Duration(1000),       1.875,          93.555,       "g4 \"Qh4#\""};
    record.overruns = {0, 2};
    record.host = "node7";
    record.started_at = 1'800'000'000;
    record.duration = Duration(42);
    EXPECT_EQ(decode_record(encode_record(record, false), sample_config()), record);
    record.ending = Fault{FaultKind::hang, Colour::black, "hung", "8/8", {"> go", "< line\nbreak"}};
    const std::string line = encode_record(record, false);
    EXPECT_EQ(decode_record(line, sample_config()), record);
    EXPECT_EQ(peek_number(line), 7);
    EXPECT_EQ(line.find('\n'), std::string::npos);
}

TEST(Codec, BytesThatAreNotTextDoNotStopAGameBeingWritten) {
    GameRecord record = sample_record(0);
    record.ending = Fault{FaultKind::unreadable_move, Colour::white, "said \xff", "", {}};
    EXPECT_EQ(std::get<Fault>(decode_record(encode_record(record, false), sample_config()).ending).detail,
              "said \xef\xbf\xbd");
}

TEST(Codec, AJobSurvivesWithChess960Castling) {
    GameJob job;
    job.number = 3;
    job.rules.chess960 = true;
    job.rules.draw = {40, 8, 10};
    job.start = {"4k3/8/8/8/8/8/8/5KR1 w K - 0 1", {Move(Square::f1, Square::g1, Move::Kind::castling)}};
    job.seats[1].limits = TimeControl{40, Duration(5), Duration(6)};
    job.seats[1].spec.protocol = Protocol::xboard1;
    job.seats[1].game_options = {{"Knob", "3", "--params"}};
    const GameJob back = decode_job(encode_job(job));
    EXPECT_EQ(back.start, job.start);
    EXPECT_EQ(back.rules.draw->moves, 8);
    EXPECT_EQ(back.seats[1].limits, job.seats[1].limits);
    EXPECT_EQ(back.seats[1].spec, job.seats[1].spec);
    EXPECT_EQ(back.seats[1].game_options, job.seats[1].game_options);
}

TEST(Codec, RefusesWhatItCouldNotHaveWritten) {
    const auto with = [](std::string text, const std::string& from, const std::string& to) {
        return text.replace(text.find(from), from.size(), to);
    };
    const std::string header = encode_header({sample_config()});
    const std::string record = encode_record(sample_record(0), false);
    EXPECT_THAT([&] { return decode_header(with(header, "\"version\":1", "\"version\":4")); }, fails_with("version 4"));
    EXPECT_THAT([&] { return decode_record(with(record, "g2g4", "g2g5"), sample_config()); }, fails_with("not legal"));
    EXPECT_THAT([&] { return decode_record(with(record, "[8,8,8]", "[8,8]"), sample_config()); },
                fails_with("do not fit"));
    EXPECT_THAT([&] { return decode_record(with(record, "[8,8,8]", "[8,8,1e99]"), sample_config()); },
                fails_with("out of range"));
}

TEST(Codec, OnlyARunWithASettingThatVersion1LacksIsOfVersion3) {
    const auto version_of = [](const JournalHeader& header) {
        const std::string line = encode_header(header);
        EXPECT_EQ(encode_header(decode_header(line)), line);
        return Json::parse(line)["version"];
    };
    JournalHeader plain{sample_config()};
    plain.config.rules.resign = {3, 400};
    plain.config.rules.draw = {40, 8, 10};
    plain.config.scoring.sprt.emplace();
    plain.config.openings.reader = 2;
    plain.config.engines[0].facts["Revision"] = "abc";
    plain.config.engines[1].limits = TimeControl{40, Duration(5), Duration(6)};
    plain.progress.warnings = {"a warning"};
    EXPECT_EQ(version_of(plain), 1);

    const std::vector<void (*)(JournalHeader&)> changes{
        [](auto& run) { run.config.rules.convention = Convention::fastchess; },
        [](auto& run) { run.config.rules.resign->is_one_sided = true; },
        [](auto& run) { run.config.rules.tablebases.most_pieces = 4; },
        [](auto& run) { run.config.openings.order = OpeningOrder::sequential; },
        [](auto& run) { run.config.engines[1].spec.ponders = true; },
        [](auto& run) { run.config.engines[1].spec.white_scores = true; },
        [](auto& run) { run.config.engines[1].limits = *parse_time_control("40/60,30+1"); },
        [](auto& run) { run.config.engines[1].limits = FixedNodes{100, {.plies = 5}}; },
        [](auto& run) { run.config.scoring.stops_on_crash = true; },
        [](auto& run) { run.config.pairing.keeps_colours = true; },
        [](auto& run) { run.config.output.epd = "/ends.epd"; },
        [](auto& run) { run.config.reference_nps = 1e6; },
        [](auto& run) { run.then = {{"ltc", sample_config()}}; },
        [](auto& run) { run.settings = R"({"tournament":{"gauntlet":true,"more_seeds":1}})"; }};
    for (const auto change : changes) {
        JournalHeader changed = plain;
        change(changed);
        EXPECT_EQ(version_of(changed), 3) << encode_header(changed);
    }
}

TEST(Journal, DropsATornLastLineButNotADamagedEarlierOne) {
    const testing::ScratchFolder folder;
    const std::string start = encode_header({sample_config()}) + '\n' + encode_record(sample_record(1), false) + '\n';
    const std::string next = encode_record(sample_record(0), false);
    for (const std::string& tail : {next.substr(0, 30), next, next.substr(0, 30) + '\n', std::string(9, '\0')}) {
        folder.write("journal.jsonl", start + tail);
        EXPECT_THAT(numbers_in(folder.path()), ::testing::ElementsAre(1));
    }
    folder.write("journal.jsonl", start + "{\n" + next + '\n');
    EXPECT_THAT([&] { return numbers_in(folder.path()); }, fails_with("journal.jsonl:3: the line is damaged"));
}

TEST(Journal, KeepsItsGamesWhenItsFirstLineChanges) {
    const testing::ScratchFolder folder;
    RunConfig config = sample_config();
    Journal journal = Journal::create(folder.path(), {config});
    journal.append(sample_record(0), false);
    config.games = 100'000;
    journal.amend({config});
    journal.append(sample_record(2), false);
    EXPECT_EQ(JournalReader(folder.path()).config().games, 100'000);
    EXPECT_EQ(JournalReader(folder.path()).first_missing(), 1);
    EXPECT_THAT(numbers_in(folder.path()), ::testing::ElementsAre(0, 2));
    EXPECT_THAT([&] { return Journal::reopen(folder.path()); }, fails_with("in use"));
}

TEST(GameOrder, GamesBehindAGapWaitInTheJournal) {
    const testing::ScratchFolder folder;
    Journal journal = Journal::create(folder.path(), {sample_config()});
    for (int number = 1; number < 200; ++number) journal.append(sample_record(number), false);
    GameOrder order(1);
    order.add_journal(folder.path(), [] {});
    EXPECT_TRUE(order.has(199));

    // A change that is made to the file now shows only in a game that was not kept in memory.
    std::string text = testing::read_file(journal_path(folder.path()));
    folder.write("journal.jsonl", text.replace(text.rfind("[8,8,8]"), 7, "[9,8,8]"));
    order.add(sample_record(0));
    for (int number = 0; number < 199; ++number) ASSERT_EQ(order.take_unit(), std::vector{sample_record(number)});
    EXPECT_EQ(order.take_unit().at(0).moves[0].depth, 9);
}

TEST(GameOrder, FindsAWaitingGameAfterTheFirstLineHasChanged) {
    const testing::ScratchFolder folder;
    Journal journal = Journal::create(folder.path(), {sample_config()});
    for (int number = 1; number < 100; ++number) journal.append(sample_record(number), false);
    GameOrder order(1);
    order.add_journal(folder.path(), [] {});
    journal.amend({sample_config(), {.warnings = {"a longer first line"}}});
    order.add(sample_record(0));
    for (int number = 0; number < 100; ++number) ASSERT_EQ(order.take_unit(), std::vector{sample_record(number)});
}

TEST(FileStamp, HasTheSameNameOnEverySystem) {
    EXPECT_EQ((FileStamp{R"(C:\pools\a.pgn)", ""}.name()), "a.pgn");
    EXPECT_EQ((FileStamp{R"(/pools/a\b.pgn)", ""}.name()), R"(a\b.pgn)");
}

TEST(GameOrder, GivesWholePairsInOrderAndEachOnce) {
    GameOrder order(2);
    for (const int number : {3, 2, 0}) order.add(sample_record(number));
    EXPECT_TRUE(order.take_unit().empty());
    order.add(sample_record(1));
    EXPECT_EQ(order.take_unit(), (std::vector{sample_record(0), sample_record(1)}));
    order.add(sample_record(1));
    EXPECT_EQ(order.take_unit(), (std::vector{sample_record(2), sample_record(3)}));
    EXPECT_TRUE(order.take_unit().empty());
}

}  // namespace
}  // namespace assay::runner
