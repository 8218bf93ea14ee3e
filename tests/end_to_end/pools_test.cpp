#include <regex>
#include <set>

#include "end_to_end/runner_fixture.hpp"

namespace assay::testing {
namespace {

class Pools : public Runner {
protected:
    Outcome draw(const std::string& text, const std::string& flags = "") {
        folder.write("file", text);
        return run("openings --pgn file --opening-seed 1 --count 20 " + flags);
    }

    /// Release 1 stored no version of the reader, and accepted --chess960 with any pool.
    void store_as_release_1(const std::string& run_folder, bool chess960) const {
        std::string journal =
            std::regex_replace(read(run_folder + "/journal.jsonl"), std::regex(R"(,"reader":\d+)"), "");
        if (chess960) journal = std::regex_replace(journal, std::regex(R"("chess960":false)"), R"("chess960":true)");
        folder.write(run_folder + "/journal.jsonl", journal.substr(0, journal.find('\n') + 1));
        std::filesystem::remove(folder / run_folder / "games.pgn");
    }
};

TEST_F(Pools, ARowOfATableIsAGame) {
    const std::string plies = "--opening-plies 4-6";
    const std::string clean =
        draw("1. c4 e5 2. g3 Nf6 3. Bg2 *\n1. e4 e6 2. d4 d5 *\n1. d4 f5 2. c4 g6 *\n", plies).out;
    ASSERT_EQ(occurrences(clean, "\n"), 4);
    const std::string rows =
        "A20|English|1. c4 e5 2. g3 Nf6 3. Bg2|7\nC00|\"French, 1. e4 e6\"|\"1. e4, e6, 2. d4, d5\"|8\n|||\n-|-|-\n"
        "A80|Dutch|d4 f5 c4 g6|9\n";
    for (const char separator : {'\t', ',', ';', '|'}) {
        for (const std::string heading : {"", "eco|name|pgn|games\n", "My lines\n\neco|name|pgn|games\r\n"}) {
            std::string text = heading + rows;
            std::ranges::replace(text, '|', separator);
            const Outcome outcome = draw(text, plies);
            EXPECT_EQ(outcome.out, clean) << text;
            EXPECT_THAT(outcome.err, Not(HasSubstr("skipped"))) << text;
        }
    }
    EXPECT_THAT(draw(rows + "B00|to do\n", plies).err, HasSubstr("file:6: skipped a game: no cell"));
}

TEST_F(Pools, StaleCastlingRightsAreDroppedAndChess960IsNot) {
    const auto rights = [this](const std::string& black, const std::string& white, const std::string& field) {
        const std::string fen = black + "/pppppppp/8/8/8/8/PPPPPPPP/" + white + " w " + field + " - 0 9";
        const Outcome outcome = draw(fen);
        EXPECT_EQ(draw("[FEN \"" + fen + "\"]\n\n*", "--opening-plies 0").out, outcome.out);
        const std::size_t start = outcome.out.find(" w ") + 3;
        return outcome.status != 0 ? "refused" : outcome.out.substr(start, outcome.out.find(' ', start) - start);
    };
    EXPECT_EQ(rights("r3k2r", "R4RK1", "KQkq"), "kq");
    EXPECT_EQ(rights("2kr3r", "R4RK1", "KQkq"), "-");
    EXPECT_EQ(rights("r4k1r", "R3K2R", "KQkq"), "KQ");
    EXPECT_EQ(rights("r3k2r", "1R2K2R", "KQkq"), "Kkq");
    EXPECT_EQ(rights("r4k1r", "R4K1R", "KQkq"), "refused");
    EXPECT_EQ(rights("r3k2r", "R4RK1", "Aha"), "refused");
    EXPECT_EQ(rights("rnbqkbnr", "NRKBBQRN", "KQkq"), "refused");
}

TEST_F(Pools, Chess960HasItsOwnStartsAndRefusesOrdinaryChess) {
    std::istringstream fens(run("openings --chess960 --count 1000").out);
    std::set<std::string> starts;
    for (std::string fen; std::getline(fens, fen);) {
        const std::string rank = fen.substr(0, 8);
        EXPECT_THAT(fen,
                    ContainsRegex("^[bnq]*r[bnq]*k[bnq]*r[bnq]*/pppppppp/8/8/8/8/PPPPPPPP/[A-Z]{8} w KQkq - 0 1$"));
        EXPECT_EQ((rank.find('b') + rank.rfind('b')) % 2, 1U) << fen;
        if (HasFailure()) break;
        starts.insert(rank);
    }
    EXPECT_EQ(starts.size(), 960U);

    expect_refusal(playing("weak.json strong.json --chess960"), "no Chess960 start in pool.pgn");
    EXPECT_EQ(draw("r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R4RK1 w KQkq -", "--chess960").status, 2);
    // Its castling is the standard one.
    EXPECT_EQ(draw("rbbqknnr/pppppppp/8/8/8/8/PPPPPPPP/RBBQKNNR w KQkq -", "--chess960").status, 0);
}

TEST_F(Pools, ARunOfRelease1ResumesByItsRules) {
    // Release 1 skipped the first position.
    folder.write("stale.epd", "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R4RK1 w KQkq -\n4k3/pp6/8/8/8/8/PP6/4K3 w - -\n");
    ASSERT_EQ(play("weak.json strong.json --pgn stale.epd --games 4 --max-plies 4 --out stale").status, 0);
    EXPECT_THAT(read("stale/games.pgn"), HasSubstr("R4RK1 w kq"));
    store_as_release_1("stale", false);
    EXPECT_THAT(run("resume stale").err, HasSubstr("stale.epd:1: skipped a position: it is Chess960"));
    EXPECT_THAT(read("stale/games.pgn"), Not(HasSubstr("R4RK1")));

    ASSERT_EQ(play("weak.json strong.json --games 4 --max-plies 4 --out run").status, 0);
    const std::vector<std::string> played = transcript("run/games.pgn");
    store_as_release_1("run", true);
    const Outcome resumed = run("resume run");
    EXPECT_EQ(resumed.status, 0) << resumed.err;
    EXPECT_EQ(transcript("run/games.pgn"), played);
}

TEST_F(Pools, OneRewrittenInMidRunStopsTheRunUntilItIsPutBack) {
    // The larger is read from its file, and the smaller from memory.
    for (const int lines_of_notes : {0, 70'000}) {
        const std::string out = "run" + std::to_string(lines_of_notes);
        std::string original = read("pool.pgn") + "% a\n";
        for (int line = 0; line < lines_of_notes; ++line) original += '%' + std::string(62, 'x') + '\n';
        folder.write("file", original);
        const int id =
            start(playing("weak.json strong.json --pgn file --games 100000 --tc 100+1 --workers 1 --out " + out));
        wait_for_games(out, 2);
        const auto written = last_write_time(folder / "file");
        std::fstream(folder / "file").seekp(static_cast<std::streamoff>(original.find("% a"))) << "% b";
        last_write_time(folder / "file", written);
        const Outcome stopped = finish(id);
        EXPECT_EQ(stopped.status, 2);
        EXPECT_THAT(stopped.err, ContainsRegex("file has changed since the run began.*matchrunner resume"));

        folder.write("file", original);
        const std::string more = std::to_string(occurrences(read(out + "/journal.jsonl"), "\n") + 4);
        EXPECT_EQ(run(("resume " + out).append(" --games ").append(more)).status, 0);
    }
}

}  // namespace
}  // namespace assay::testing
