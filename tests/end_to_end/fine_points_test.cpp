#include <set>

#include "end_to_end/runner_fixture.hpp"

namespace assay::testing {
namespace {

class FinePoints : public Runner {
protected:
    const std::string pair = "weak.json strong.json --max-plies 4 --out run ";
};

TEST_F(FinePoints, SequentialOpeningsAreWholeLinesFromTheStartGiven) {
    play(pair + "--games 6 --opening-order sequential --opening-start 149");
    const std::vector<PgnGame> book = games("pool.pgn");
    const std::vector<PgnGame> played = games("run/games.pgn");
    ASSERT_EQ(played.size(), 6U);
    for (std::size_t game = 0; game < played.size(); ++game) {
        EXPECT_TRUE(std::ranges::equal(std::span(played[game].moves).first(12), book[(148 + game / 2) % 150].moves, {},
                                       &PgnMove::move, &PgnMove::move));
    }
    expect_refusal("openings --opening-start 3", "needs --opening-order");
}

TEST_F(FinePoints, ShuffledOpeningsShareOutByTheirStart) {
    const std::string shuffled = "openings --pgn pool.pgn --opening-order shuffled --opening-seed 4 ";
    const std::string all = run(shuffled + "--count 150").out;
    EXPECT_EQ(run(shuffled + "--count 100").out + run(shuffled + "--count 50 --opening-start 101").out, all);
    std::istringstream lines(all);
    std::set<std::string> different;
    for (std::string line; std::getline(lines, line);) different.insert(line);
    EXPECT_EQ(different.size(), 150U);
    EXPECT_NE(all, run("openings --pgn pool.pgn --opening-order sequential --count 150").out);
}

TEST_F(FinePoints, CeilingsAndStagesReachTheEngineAlsoAfterResuming) {
    engine("weak", {"--log=weak.log"});
    play(pair + "--games 2 --opening-plies 12 --tc 7/1000,500+1 --max-nodes 77 --max-depth 2");
    std::filesystem::remove(folder / "weak.log");
    EXPECT_EQ(run("resume run --games 4")["TC"], "7/1000,500+1&sn77&sd2");
    EXPECT_THAT(read("weak.log"), HasSubstr(" movestogo 1 nodes 77 depth 2\n"));
    EXPECT_THAT(read("weak.log"), ContainsRegex("time 1[45][0-9]{5} .*winc 1000 .*nodes 77 depth 2\n"));
    EXPECT_EQ(games("run/games.pgn").at(0).tag("TimeControl"), "7/1000:500+1");
    expect_refusal("weak.json weak.json --sn 5 --max-nodes 5", "--max-nodes needs --st or --tc");
    expect_refusal("weak.json weak.json --ponder", "--ponder needs --st or --tc");
    expect_refusal("weak.json weak.json --tc 9 --max-nodes 5 --protocol xboard",
                   "xboard, which cannot state the limit");
}

TEST_F(FinePoints, CommentsHoldTheFieldsAndLinesAskedFor) {
    engine("weak", {"--say=info seldepth 9 hashfull 5", "--say=info string note {a}", "--say=info string other"});
    play(
        "weak.json weak.json --max-plies 1 --out run --games 2 --tc 1000 --pgn-lines '^info string note' "
        "--pgn-fields time,nodes,seldepth,tbhits,timeleft");
    EXPECT_THAT(games("run/games.pgn").at(0).moves.back().comment,
                ContainsRegex(R"x(/3 [0-9.]+s, n=40, sd=9, tl=[0-9.]+s, line="info string note \(a\)"$)x"));
    expect_refusal("weak.json weak.json --pgn-fields time,node", R"("node" is none of time, )");
    expect_refusal("weak.json weak.json --pgn-lines '('", "is not a regular expression");
}

TEST_F(FinePoints, AnEventOfTheUsersStillHasEachGameOnce) {
    const std::string foreign = "[Event \"A \\\"cup\\\"\"]\n[Round \"1\"]\n\n1. e4 *\n";
    folder.write("all.pgn", foreign);
    folder.write("ends.epd", "no line end");
    const std::string flags = "--games 4 --event 'A \"cup\"' --site Here --pgn-out all.pgn ";
    play("weak.json strong.json --max-plies 4 --out other " + flags);
    play(pair + flags + "--epd-out ends.epd");
    const std::string pgn = read("all.pgn");
    const std::string epd = read("ends.epd");
    folder.write("all.pgn", pgn.substr(0, pgn.size() - 30));
    folder.write("ends.epd", epd.substr(0, epd.rfind('\n', epd.size() - 2) + 1));
    run("resume run");
    EXPECT_EQ(read("all.pgn"), pgn);
    EXPECT_EQ(read("ends.epd"), epd);
    EXPECT_TRUE(pgn.starts_with(foreign) && epd.starts_with("no line end\n"));
    EXPECT_EQ(occurrences(epd, " hmvc "), 4);
    ASSERT_EQ(games("all.pgn").size(), 9U);
    EXPECT_EQ(games("all.pgn")[8].tag("Site"), "Here");
}

TEST_F(FinePoints, AFlawedPvIsWarnedOfOnceAndCounted) {
    engine("weak", {"--say=info depth 9 pv a1a1"});
    const Outcome outcome = play(pair + "--games 4");
    EXPECT_EQ(occurrences(outcome.err, "warning: baseline gave an illegal PV (a1a1) in game 1, at "), 1);
    EXPECT_EQ(occurrences(outcome.err, " gave "), 2);
    EXPECT_THAT(outcome.err, HasSubstr("baseline gave an illegal PV in 8 searches"));
    EXPECT_THAT(run("resume run --games 6").err, HasSubstr("baseline gave an illegal PV in 12 searches"));
}

TEST_F(FinePoints, TheSeedsOfAGauntletMeetEveryone) {
    play("tournament weak.json strong.json weak.json strong.json --seeds 2 --games 2 --max-plies 2 --out run");
    std::set<std::string> meetings;
    for (const PgnGame& game : games("run/games.pgn"))
        meetings.insert(std::string(game.tag("White")) + '-' + std::string(game.tag("Black")));
    EXPECT_EQ(meetings.size(), 10U);
    EXPECT_FALSE(meetings.contains("weak #2-strong #2"));
}

TEST_F(FinePoints, FlagsThatNeedAnotherSaySo) {
    expect_refusal(pair + "--resign-one-sided", "needs --resign");
    expect_refusal(pair + "--syzygy-pieces 4", "needs --syzygy");
    expect_refusal(pair + "--cpus 0,0", "no CPU twice");
    expect_refusal(pair + "--cpus 60000", "CPU 60000 is not one");
}

}  // namespace
}  // namespace assay::testing
