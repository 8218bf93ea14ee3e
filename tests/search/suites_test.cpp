#include <gtest/gtest.h>

#include <fstream>
#include <set>

#include "notation/epd.hpp"
#include "notation/san.hpp"
#include "search/each_evaluation.hpp"
#include "search/searcher.hpp"

namespace assay {
namespace {

std::vector<Epd> suite_named(const std::string& name) {
    std::ifstream file(SUITES_FOLDER "/" + name + ".epd");
    std::vector<Epd> puzzles;
    for (std::string line; std::getline(file, line);) puzzles.push_back(parse_epd(line));
    return puzzles;
}

Move solution_of(const Epd& puzzle) {
    return parse_san(puzzle.position, puzzle.find("bm")->operands.at(0)).move;
}

TEST(Suites, HoldDistinctPositionsWithLegalSolutions) {
    std::set<Key> keys;
    for (const char* name : {"ringers", "confident", "hard"}) {
        for (const Epd& puzzle : suite_named(name)) {
            EXPECT_TRUE(solution_of(puzzle)) << to_epd(puzzle);
            keys.insert(puzzle.position.key());
        }
    }
    EXPECT_EQ(keys.size(), 300U);
}

class Ringers : public testing::WithEachEvaluation {};
FOR_EACH_EVALUATION(Ringers);

TEST_P(Ringers, AreSolved) {
    const std::vector<Epd> ringers = suite_named("ringers");
    ASSERT_EQ(ringers.size(), 100U);
    Searcher searcher;
    searcher.resize_hash(1);
    searcher.set_evaluator(evaluator());
    std::vector<std::string> missed;
    for (const Epd& puzzle : ringers) {
        searcher.clear();
        const SearchReport report = searcher.search(Game(puzzle.position), {.nodes = 10'000}, {}, {});
        if (report.best_move() != solution_of(puzzle)) missed.push_back(to_epd(puzzle));
    }
    // A few have a second move nearly as good, which a search or an evaluation other than the one that chose the
    // solutions may prefer.
    EXPECT_LE(missed.size(), 7U) << ::testing::PrintToString(missed);
}

}  // namespace
}  // namespace assay
