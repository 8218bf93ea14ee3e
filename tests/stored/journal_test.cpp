#include "journal/journal.hpp"

#include <gmock/gmock.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "kinds/experiment.hpp"
#include "report/pgn/text.hpp"
#include "support/scratch_folder.hpp"

namespace assay::runner {
namespace {

std::vector<std::string> lines_of(const std::filesystem::path& path) {
    std::vector<std::string> lines;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) lines.push_back(line);
    return lines;
}

/// A later version may add members, but may neither drop nor change one.
void expect_nothing_lost(const std::string& stored, const std::string& rewritten) {
    for (const Json& change : Json::diff(Json::parse(stored), Json::parse(rewritten))) {
        EXPECT_TRUE(change["op"] == "add" || change["path"] == "/version") << change;
    }
}

/// Release 1 gave a single pair an interval of nothing, and so left it out of the fit.
std::string corrected(std::string line) {
    for (const auto& [wrong, right] : {std::pair<std::string, std::string>{"+0.0+/-0.0", "+0.0+/-759.1"},
                                       {"+190.8+/-0.0", "+190.8+/-784.0"},
                                       {"DOUBLING=n/a", "DOUBLING=+75.3+/-348.3"},
                                       {"PLY=n/a", "PLY=+84.0+/-358.9"}}) {
        if (const std::size_t at = line.find(wrong); at != std::string::npos) line.replace(at, wrong.size(), right);
    }
    return line;
}

class JournalOfObjects : public ::testing::TestWithParam<const char*> {
protected:
    std::filesystem::path run = std::filesystem::path(STORED_FOLDER) / GetParam();
};

TEST_P(JournalOfObjects, OpensWhole) {
    const std::vector<std::string> lines = lines_of(journal_path(run));
    ASSERT_GE(lines.size(), 3);
    JournalReader reader(run);
    expect_nothing_lost(lines.front(), encode_header(header_of(setup_from(reader.header()))));
    std::size_t line = 1;
    while (const std::optional<GameRecord> record = reader.next()) {
        expect_nothing_lost(lines.at(line++), encode_record(*record, reader.config().rules.chess960));
    }
    EXPECT_EQ(line, lines.size());
}

TEST_P(JournalOfObjects, GivesTheReportThatItGaveThen) {
    const testing::ScratchFolder folder;
    std::filesystem::copy(journal_path(run), folder.path());
    const std::string command = "cd '" + folder.path().string() + "' && '" MATCHRUNNER "' report . >report.txt";
    ASSERT_EQ(std::system(command.c_str()), 0);

    // A line may gain keys at its end.
    std::vector<::testing::Matcher<std::string>> expected;
    for (const std::string& line : lines_of(run / "report.txt"))
        expected.emplace_back(::testing::StartsWith(corrected(line)));
    ASSERT_FALSE(expected.empty());
    EXPECT_THAT(lines_of(folder / "report.txt"), ::testing::ElementsAreArray(expected));
}

const auto name_of_run = [](const auto& run) { return std::filesystem::path(run.param).filename().string(); };

INSTANTIATE_TEST_SUITE_P(Version1, JournalOfObjects,
                         ::testing::Values("journal-1/match", "journal-1/faults", "journal-1/selfplay",
                                           "journal-1/odds", "journal-1/tournament", "journal-1/spsa",
                                           "journal-1/screen"),
                         name_of_run);
INSTANTIATE_TEST_SUITE_P(Version3, JournalOfObjects, ::testing::Values("journal-3/fastchess"), name_of_run);

TEST(JournalVersion1, ARunOfRelease1StaysOfThatVersion) {
    for (const char* kind : {"match", "faults", "selfplay", "odds", "tournament", "spsa"}) {
        const JournalReader reader(std::filesystem::path(STORED_FOLDER) / "journal-1" / kind);
        EXPECT_EQ(Json::parse(encode_header(header_of(setup_from(reader.header()))))["version"], 1) << kind;
    }
}

TEST(JournalVersion2, GivesTheGamesAndTheReportThatItGaveThen) {
    const std::filesystem::path run = std::filesystem::path(STORED_FOLDER) / "journal-2/selfplay";
    const std::vector<std::string> lines = lines_of(journal_path(run));
    const std::string corpus = testing::read_file(run / "games.pgn");
    JournalReader reader(run);
    std::size_t line = 1;
    while (const std::optional<GameRecord> record = reader.next()) {
        EXPECT_EQ(encode_record(*record, true), lines.at(line++));
        if (std::get<Result>(record->ending).termination == Termination::lopsided_start) continue;
        const std::string game = pgn_text(*record, reader.config());
        EXPECT_THAT(corpus, ::testing::HasSubstr(game.substr(game.find("\n\n"))));
    }
    EXPECT_EQ(line, lines.size());

    const testing::ScratchFolder folder;
    std::filesystem::copy(journal_path(run), folder.path());
    const std::string command = "cd '" + folder.path().string() + "' && '" MATCHRUNNER "' report . >report.txt";
    ASSERT_EQ(std::system(command.c_str()), 0);
    for (const std::string& then : lines_of(run / "report.txt")) {
        EXPECT_THAT(lines_of(folder / "report.txt"), ::testing::Contains(::testing::StartsWith(then)));
    }
}

}  // namespace
}  // namespace assay::runner
