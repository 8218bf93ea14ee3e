#include <set>

#include "end_to_end/runner_fixture.hpp"

namespace assay::testing {
namespace {

using NamedPools = Runner;
using RandomPlies = Runner;
using CorpusName = Runner;

TEST_F(NamedPools, EveryCommandThatTakesOpeningsOffersThem) {
    for (const std::string command : {"", "selfplay", "odds", "tournament", "spsa", "screen", "openings"}) {
        EXPECT_THAT(run(command + " --help").out, HasSubstr("--pool default|unbalanced|dfrc")) << command;
    }
}

TEST_F(NamedPools, DefaultIsThePoolThatNoFlagGives) {
    const Outcome named = run("openings --pool default --opening-seed 5");
    EXPECT_EQ(occurrences(named.out, "\n"), 10);
    EXPECT_EQ(named.out, run("openings --opening-seed 5").out);
}

TEST_F(NamedPools, TheFilesNeverChange) {
    for (const auto& [name, hash] :
         {std::pair<std::string, std::string>{"default", "fc5a6b0c53125345"}, {"unbalanced", "37a7eca70220d678"}}) {
        run(("weak.json strong.json --games 2 --max-plies 2 --out " + name).append(" --pool ").append(name));
        EXPECT_THAT(read(name + "/journal.jsonl"), HasSubstr(hash));
    }
}

TEST_F(NamedPools, UnbalancedLinesArePlayedWhole) {
    for (const std::string plies : {"", " --opening-plies 8-20"}) {
        EXPECT_EQ(occurrences(run("openings --pool unbalanced --count 200 --json" + plies).out, "\"plies\":16"), 200);
    }
    expect_refusal("openings --pool unbalanced --opening-plies 8", "played whole, and have 16 plies");
}

TEST_F(NamedPools, DfrcIsChess960AndResumesToTheSameGames) {
    const std::string match = "weak.json strong.json --pool dfrc --opening-seed 1 --max-plies 30 ";
    EXPECT_EQ(run(match + "--games 12 --workers 1 --out whole").status, 0);
    run(match + "--games 4 --out parts");
    EXPECT_EQ(run("resume parts --games 12 --workers 3").status, 0);
    EXPECT_EQ(transcript("parts/games.pgn"), transcript("whole/games.pgn"));

    const std::vector<PgnGame> played = games("parts/games.pgn");
    ASSERT_EQ(played.size(), 12U);
    std::string starts;
    for (std::size_t game = 0; game < played.size(); game += 2) {
        EXPECT_EQ(played[game].tag("Variant"), "Chess960");
        EXPECT_EQ(played[game].start, played[game + 1].start);
        starts.append(played[game].tag("FEN")) += '\n';
    }
    EXPECT_EQ(run("openings --pool dfrc --opening-seed 1 --count 6").out, starts);
    // With no file to hash, this is what holds a stored run to its openings.
    EXPECT_THAT(starts, ::testing::StartsWith("nrqkbrnb/pppppppp/8/8/8/8/PPPPPPPP/RKBBRNQN w KQkq - 0 1\nqnrkbnrb/"));
}

TEST_F(NamedPools, FlagsThatContradictThemAreRefused) {
    expect_refusal("openings --pool uho", "must be one of default, unbalanced, dfrc");
    expect_refusal("openings --pool dfrc --pgn pool.pgn", "give it or --pgn, not both");
    expect_refusal("openings --pool default --chess960", "--pool dfrc");
    expect_refusal("weak.json strong.json --pool unbalanced --chess960", "--pool dfrc");
}

TEST_F(RandomPlies, ARangeGivesEachLengthAndResumes) {
    const std::string corpus = "selfplay strong.json --opening-plies 0-1 --max-plies 2 --max-start-score 0 ";
    run(corpus + "--pool dfrc --opening-seed 1 --random-plies 8-9 --games 30 --out whole");
    run(corpus + "--pool dfrc --opening-seed 1 --random-plies 8-9 --games 7 --out parts");
    run("resume parts --games 30");
    EXPECT_EQ(transcript("parts/games.pgn"), transcript("whole/games.pgn"));
    std::set<std::int64_t> lengths;
    for (const PgnGame& game : games("parts/games.pgn")) {
        lengths.insert(std::ranges::count(game.moves, "book", &PgnMove::comment));
    }
    EXPECT_THAT(lengths, ::testing::ElementsAre(8, 9));
    for (const std::string bad : {"9-8", "8-", "-8", "1-2-3", "8-101", "x"}) {
        expect_refusal("selfplay strong.json --random-plies=" + bad,
                       "must be a whole number from 0 to 100, or a range");
    }
}

TEST_F(RandomPlies, ASingleNumberGivesTheStartsOfRelease1) {
    for (const std::string plies : {"3", "3-3"}) {
        run(("selfplay strong.json --opening-seed 1 --opening-plies 2 --games 1 --max-plies 1 --max-start-score 0 "
             "--random-plies " +
             plies)
                .append(" --out ")
                .append(plies));
        EXPECT_THAT(transcript(plies + "/games.pgn"),
                    ::testing::ElementsAre(HasSubstr("e2e4book e7e5book g2g4book g7g5book b1c3book ")));
    }
}

TEST_F(CorpusName, ATrainersExtensionIsRefused) {
    for (const std::string name : {"x.binpack", "x.BINPACK", "x.vf", "x.bullet.zst", "x.bin", "x.data"}) {
        expect_refusal(playing("selfplay strong.json --out run --pgn-out " + name), "assay-lab export");
        EXPECT_FALSE(exists(folder / name) || exists(folder / "run"));
    }
    EXPECT_EQ(play("selfplay strong.json --games 1 --max-plies 2 --pgn-out x.data.pgn").status, 0);
}

}  // namespace
}  // namespace assay::testing
