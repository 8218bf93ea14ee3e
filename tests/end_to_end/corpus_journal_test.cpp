#include "end_to_end/runner_fixture.hpp"

namespace assay::testing {
namespace {

using CorpusJournal = Runner;

TEST_F(CorpusJournal, IsSmallAndGivesBackTheCorpusAndTheSummary) {
    const Outcome corpus = play("selfplay strong.json --games 20 --max-start-score 0 --workers 1 --out run");
    const std::string journal = read("run/journal.jsonl");
    EXPECT_GE(occurrences(journal, "\n["), 20);
    EXPECT_LT(journal.size() - journal.find('\n'), 5 * std::stoul(corpus["POSITIONS"]));

    const std::string pgn = read("run/games.pgn");
    EXPECT_THAT(pgn, ContainsRegex("\n2\\. [^ ]+ \\{book\\} [^ ]+ \\{book\\}\n3\\. "));
    std::filesystem::remove(folder / "run/games.pgn");
    EXPECT_EQ(run("resume run").out, corpus.out);
    EXPECT_EQ(read("run/games.pgn"), pgn);
}

TEST_F(CorpusJournal, SumsGiveTheFiguresThatMovesWould) {
    // PVs keep a game from being packed.
    const std::string corpus = "selfplay strong.json --sn 100 --games 6 --out ";
    const Outcome packed = play(corpus + "packed");
    const Outcome plain = play(corpus + "plain --post");
    EXPECT_THAT(read("plain/journal.jsonl"), HasSubstr("\"nodes\":["));
    EXPECT_THAT(read("packed/journal.jsonl"), Not(HasSubstr("\"nodes\":[")));
    for (const std::string key : {"nodes", "ebf", "depth", "plies"}) EXPECT_EQ(packed[key], plain[key]) << key;
    EXPECT_GT(std::stod(packed["nps"]), 0);
}

TEST_F(CorpusJournal, ADamagedLineIsNamedAndItsGamePlayedAgain) {
    play("selfplay strong.json --games 8 --max-start-score 0 --workers 1 --out run");
    const std::vector<std::string> whole = transcript("run/games.pgn");
    std::string journal = read("run/journal.jsonl");
    const std::size_t line = journal.find("\n[3,") + 1;
    folder.write("run/journal.jsonl", journal.erase(line + 10, 1));
    const Outcome refused = run("resume run");
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("journal.jsonl:5: the line is damaged"));

    journal.erase(line, journal.find('\n', line) + 1 - line);
    folder.write("run/journal.jsonl", journal.substr(0, journal.size() - 9));
    EXPECT_EQ(run("resume run").status, 0);
    EXPECT_EQ(transcript("run/games.pgn"), whole);
}

TEST_F(CorpusJournal, OneOfVersion1StaysSoWhenItIsResumed) {
    play("selfplay strong.json --games 6 --out whole");
    const std::string journal = read("whole/journal.jsonl");
    std::string header = journal.substr(0, journal.find('\n') + 1);
    std::filesystem::create_directory(folder / "old");
    folder.write("old/journal.jsonl", header.replace(header.find("\"version\":2"), 11, "\"version\":1"));
    run("resume old --games 3");
    run("resume old --games 6");
    EXPECT_THAT(read("old/journal.jsonl"), ::testing::AllOf(HasSubstr("\"version\":1"), Not(HasSubstr("\n["))));
    EXPECT_EQ(transcript("old/games.pgn"), transcript("whole/games.pgn"));
}

}  // namespace
}  // namespace assay::testing
