#include <csignal>
#include <set>

#include "end_to_end/runner_fixture.hpp"

namespace assay::testing {
namespace {

class Fastchess : public Runner {
protected:
    /// "one" against "two", where `first` is more settings for "one".
    [[nodiscard]] static std::string duel(const std::string& first, const std::string& flags) {
        return "-engine cmd='" FAKE_ENGINE "' name=one " + first +
               " -engine cmd='" FAKE_ENGINE
               "' name=two "
               "-openings file=pool.pgn format=pgn -pgnout file=games.pgn -each depth=2 " +
               flags;
    }

    void expect_failure(const std::string& arguments, const std::string& cause) {
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, 1) << arguments;
        EXPECT_THAT(outcome.err, HasSubstr(cause)) << arguments;
    }
};

TEST_F(Fastchess, PrintsItsLinesAndStopsAtTheSameLlr) {
    const Outcome outcome = run(duel(
        "option.Strength=100", "-rounds 50 -resign movecount=2 score=900 -sprt elo0=0 elo1=200 alpha=0.2 beta=0.2"));
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(
        outcome.out.starts_with("Started game 1 of 100 (one vs two)\nFinished game 1 (one vs two): 1-0 {White "));
    EXPECT_THAT(outcome.out, HasSubstr("\nResults of one vs two (2 plies, 1t, 16MB, pool.pgn):\n"));
    EXPECT_THAT(
        outcome.out,
        HasSubstr("Games: 6, Wins: 6, Losses: 0, Draws: 0, Points: 6.0 (100.00 %)\nPtnml(0-2): [0, 0, 0, 0, 3], "));
    EXPECT_THAT(outcome.out, HasSubstr("\nLLR: 1.47 (105.9%) (-1.39, 1.39) [0.00, 200.00]\n"));
    EXPECT_THAT(outcome.out, HasSubstr("\nSPRT ([0.00, 200.00]) completed - H1 was accepted\nFinished match\n"));
    EXPECT_EQ(occurrences(outcome.out, "Started game"), 6);
    const PgnGame second = games("games.pgn").at(1);
    EXPECT_EQ(second.tag("Round"), "1");
    EXPECT_THAT(second.moves.back().comment, ContainsRegex("/2 [0-9.]+s, Black (wins by adjudication|mates)$"));
}

TEST_F(Fastchess, SendsOnlyTheOptionsGivenAndPassesOverBadOnes) {
    const std::string first = "args='--log=one.log --seed=3' option.Knob=7 option.Nob=1 option.Hash=0 'initstr=a\\nb'";
    const Outcome outcome = run(duel(first, "-rounds 1 -maxmoves 1"));
    EXPECT_THAT(outcome.out,
                HasSubstr("Warning; one doesn't have option Nob\nWarning; Invalid value for option Hash; 0\n"));
    EXPECT_THAT(read("one.log"), HasSubstr("uci\nsetoption name Knob value 7\na\nb\nisready\n"));
    EXPECT_EQ(games("games.pgn").size(), 2U);
    expect_failure(duel(first, "-strict"), "has no option \"Nob\"");
}

TEST_F(Fastchess, FaultsAreLossesAndACrashStopsARunWithoutRecover) {
    const Outcome stopped = run(duel("arg=--fault=crash", "-rounds 6 --out run"));
    EXPECT_EQ(stopped.status, 1);
    EXPECT_THAT(stopped.out, HasSubstr("Finished game 1 (one vs two): 0-1 {White disconnects}\n"));
    EXPECT_EQ(games("games.pgn").size(), 2U);

    const Outcome recovered = run(duel("arg=--fault=crash", "-rounds 6 -recover -testEnv"));
    EXPECT_EQ(recovered.status, 0);
    EXPECT_THAT(recovered.out, HasSubstr("Games: 12, Wins: 0, Losses: 12, "));
    EXPECT_EQ(occurrences(recovered.out + recovered.err, "disconnect"), 12);
    EXPECT_THAT(recovered.out, Not(HasSubstr("\n\n")));

    const Outcome illegal = run(duel("'arg=--instead=bestmove a1a1'", "-rounds 1"));
    EXPECT_EQ(illegal.status, 0);
    EXPECT_THAT(illegal.out, HasSubstr("Warning; Illegal move a1a1 played by one\nFinished game 2 (two vs one): 1-0 "
                                       "{Black makes an illegal move}"));
    EXPECT_EQ(games("games.pgn").back().tag("Termination"), "illegal move");
    EXPECT_THAT(run(duel("args='--fault=late --late=200' tc=0.05", "-rounds 1 -games 1")).out,
                HasSubstr("{White loses on time ("));
}

TEST_F(Fastchess, WarnsOfPvsAndOfMatesOnlyWhenAsked) {
    const std::string first = "'arg=--say=info depth 3 multipv 2 pv a1a1'";
    EXPECT_THAT(run(duel(first, "-maxmoves 1 -testEnv")).out,
                HasSubstr("\nWarning; Illegal PV move - move a1a1 from one :: Info; info depth 3 "));
    expect_failure(duel(first, "-maxmoves 1 -strict"), "-strict stops at a warning");
    const std::string mate =
        duel("'arg=--say=info depth 3 score mate 4 pv h2h3'", "-maxmoves 1 -openings file=pool.pgn plies=0");
    EXPECT_THAT(run(mate).out, Not(HasSubstr("mating PV")));
    EXPECT_THAT(run(mate + " -check-mate-pvs").out, HasSubstr("Warning; Incomplete mating PV - from one\n"));
}

TEST_F(Fastchess, AKilledRunResumesInItsOwnStyleWithEachGameOnce) {
    const std::string match = duel("arg=--sleep=2",
                                   "-rounds 20 -maxmoves 8 -srand 3 -openings file=pool.pgn order=random -epdout "
                                   "file=ends.epd -pgnout games.pgn min");
    run(match);
    const std::vector<std::string> alone = transcript("games.pgn");
    const std::string ends = read("ends.epd");
    const int id =
        start(match + " -pgnout file=games.pgn min=true append=false -epdout ends.epd append=false --out run");
    wait_for_games("run", 7);
    ::kill(id, SIGKILL);
    std::ignore = finish(id);
    const Outcome resumed = run("resume run --workers 2");
    EXPECT_THAT(resumed.out, HasSubstr("Finished game 40 (two vs one): "));
    EXPECT_THAT(resumed.out, HasSubstr("\nGames: 40, "));
    EXPECT_EQ(transcript("games.pgn"), alone);
    expect_failure(match + " -epdout ends.epd append=false --out run", "run");
    EXPECT_EQ(read("ends.epd"), ends);
}

TEST_F(Fastchess, OneSeedAndDifferentStartsGiveDisjointOpenings) {
    for (const std::string start : {"1", "11", "21"}) {
        run(duel("", "-rounds 10 -games 1 -maxmoves 1 -srand 9 -openings file=pool.pgn order=random start=" + start));
    }
    std::set<Key> openings;
    for (const PgnGame& game : games("games.pgn")) {
        Position position = game.start;
        for (const PgnMove& move : game.moves) position = move.comment == "book" ? position.after(move.move) : position;
        openings.insert(position.key());
    }
    EXPECT_EQ(openings.size(), 30U);
}

TEST_F(Fastchess, TakesCutechessEnginesAndPrintsItsLines) {
    folder.write("engines.json",
                 R"([{"name": "Old", "protocol": "xboard", "workingDirectory": "", "stderrFile": "old.err",
        "command": ")" FAKE_ENGINE
                 R"( --log=old.log --complain=hello", "options": [{"name": "memory", "value": 5}]}])");
    const Outcome outcome = run("-engine conf=Old -engine cmd='" FAKE_ENGINE
                                "' -each tc=inf depth=1 -games 4 -rounds 3 -maxmoves 1 "
                                "-output format=cutechess -pgnout games.pgn min fi -debug");
    EXPECT_THAT(outcome.out, HasSubstr("\nScore of Old vs fake_engine: 0 - 0 - 12  [0.500] 12\n"));
    EXPECT_THAT(outcome.out, HasSubstr("\nElo difference: "));
    EXPECT_THAT(outcome.out, HasSubstr("] > memory 5\n"));
    EXPECT_THAT(read("old.err"), HasSubstr("hello\n"));
    EXPECT_EQ(games("games.pgn").size(), 12U);
    EXPECT_THAT(read("games.pgn"), Not(HasSubstr("{")));
}

TEST_F(Fastchess, RefusesByNameAndLeavesTheFilesAlone) {
    folder.write("games.pgn", "kept");
    for (const auto& [flags, cause] : std::vector<std::pair<std::string, std::string>>{
             {"-config file=config.json", "-config is not supported"},
             {"-round 3", "unknown flag -round (did you mean -rounds?)"},
             {"-each trust", "-each trust: is not supported"},
             {"-each node=5", R"(did you mean "nodes"?)"},
             {"-each tc=fast", "-each tc=fast: must be"},
             {"-each tc=1 st=1", "both tc= and st="},
             {"-variant atomic", "-variant atomic: must be one of"},
             {"-rounds", "-rounds takes one value"},
             {"-recover yes", "takes no value"},
             {"-log file=a.log compress=true", "compress=true: is not supported"},
             {"-concurrency 4000", "-force-concurrency"},
             {"-engine conf=Lost", "conf=Lost"},
             {"-openings file=lost.epd", "lost.epd"}}) {
        expect_failure(duel("", "-pgnout file=games.pgn append=false " + flags), cause);
    }
    EXPECT_EQ(read("games.pgn"), "kept");
    EXPECT_EQ(run("-version").out, run("--version").out);
    EXPECT_THAT(run("-help").out, HasSubstr("\n  -resign "));
}

}  // namespace
}  // namespace assay::testing
