#include "search/searcher.hpp"

#include <gtest/gtest.h>

#include <set>
#include <thread>

#include "notation/coordinates.hpp"
#include "search/each_evaluation.hpp"
#include "support/random_games.hpp"
#include "support/test_data.hpp"

namespace assay {
namespace {

class Search : public testing::WithEachEvaluation {
protected:
    Search() {
        searcher.resize_hash(1);
        searcher.set_evaluator(evaluator());
    }

    SearchReport run(const Game& game, const SearchLimits& limits) {
        reports.clear();
        return searcher.search(game, limits, settings, signals,
                               [this](const SearchReport& r) { reports.push_back(r); });
    }
    SearchReport run(std::string_view fen, const SearchLimits& limits) { return run(Game(parse_fen(fen)), limits); }

    static Game game_of(std::string_view fen, std::initializer_list<std::string_view> moves) {
        Game game(parse_fen(fen));
        for (const std::string_view move : moves) game.play(parse_coordinates(game.position(), move));
        return game;
    }

    /// Every line is legal, and a mating one ends in mate at the stated distance.
    void expect_sound_lines(const Position& root) const {
        for (const SearchReport& report : reports) {
            Game line(root);
            for (const Move move : report.pv) {
                ASSERT_TRUE(is_legal(line.position(), move)) << to_fen(root);
                line.play(move);
            }
            if (!is_mate(report.score)) continue;
            EXPECT_EQ(line.end(), GameEnd::checkmate) << to_fen(root);
            EXPECT_EQ(static_cast<int>(report.pv.size()), mate_score - std::abs(report.score)) << to_fen(root);
        }
    }

    Searcher searcher;
    SearchSettings settings;
    SearchSignals signals;
    std::vector<SearchReport> reports;
};

FOR_EACH_EVALUATION(Search);

constexpr std::string_view busy_fen = testing::varied_starts[1];

TEST_P(Search, FindsAMateAndItsLength) {
    const SearchReport result = run("7k/8/8/8/8/8/R7/1R4K1 w", {.depth = 8});
    EXPECT_EQ(result.score, mate_in(3));
    EXPECT_EQ(run("7k/R7/8/8/8/8/8/1R4K1 b", {.depth = 6}).score, mated_in(2));
}

TEST_P(Search, AFinishedRootHasNoMove) {
    const SearchReport mated = run("R6k/8/6K1/8/8/8/8/8 b", {.depth = 3});
    EXPECT_FALSE(mated.best_move());
    EXPECT_EQ(mated.score, mated_in(0));
    EXPECT_EQ(run("7k/5Q2/8/8/8/8/8/K7 b", {.depth = 3}).score, draw_score);
}

TEST_P(Search, LinesAreSoundThroughRandomGames) {
    int mates = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        const Game game = testing::random_game(seed, 20 + seed);
        settings.multi_pv = 1 + static_cast<int>(seed % 2);
        mates += is_mate(run(game, {.nodes = 4000}).score);
        expect_sound_lines(game.position());
    }
    EXPECT_GT(mates, 10);
}

TEST_P(Search, IsDeterministicAndForgetsOnClear) {
    const SearchReport first = run(busy_fen, {.depth = 8});
    const SearchReport warm = run(busy_fen, {.depth = 8});
    searcher.clear();
    const SearchReport again = run(busy_fen, {.depth = 8});
    EXPECT_NE(warm.counters.nodes, first.counters.nodes);
    EXPECT_EQ(again.counters.nodes, first.counters.nodes);
    EXPECT_EQ(again.pv, first.pv);
}

TEST_P(Search, KeepsToItsLimits) {
    EXPECT_EQ(run(busy_fen, {.depth = 5}).depth, 5);
    EXPECT_EQ(reports.size(), 5U);
    EXPECT_EQ(run(busy_fen, {.nodes = 12345}).counters.nodes, 12345U);
    run(start_fen, {.soft_nodes = 3000});
    EXPECT_GE(reports.back().counters.nodes, 3000U);
    EXPECT_LT(reports[reports.size() - 2].counters.nodes, 3000U);
    const Move only(Square::a2, Square::a3);
    EXPECT_EQ(run(start_fen, {.depth = 4, .search_moves = {only}}).best_move(), only);
}

TEST_P(Search, StopsAtTheNodeLimitWhereverInTheTreeItFalls) {
    for (std::uint64_t nodes = 1000; nodes < 4000; nodes += 37) {
        ASSERT_EQ(run(start_fen, {.nodes = nodes}).counters.nodes, nodes);
    }
}

TEST_P(Search, HasAMoveWithoutTimeAndWhenAlreadyStopped) {
    const Position root = parse_fen(busy_fen);
    EXPECT_TRUE(is_legal(root, run(busy_fen, {.clock = GameClock{Milliseconds(-5)}}).best_move()));
    signals.stop = true;
    EXPECT_TRUE(is_legal(root, run(busy_fen, {}).best_move()));
    // Here even the first iteration is too long to finish.
    constexpr std::string_view melee = "k7/8/qqqqqqqq/8/8/QQQQQQQQ/8/K7 w";
    EXPECT_TRUE(is_legal(parse_fen(melee), run(melee, {}).best_move()));
}

TEST_P(Search, PonderingSuspendsTheClock) {
    signals.pondering = true;
    EXPECT_EQ(run(busy_fen, {.depth = 7, .clock = GameClock{}}).depth, 7);
}

TEST_P(Search, GivesDistinctLinesBestFirst) {
    settings.multi_pv = 4;
    run(busy_fen, {.depth = 6});
    ASSERT_EQ(reports.size(), 24U);
    const auto last = std::span(reports).last(4);
    std::set<std::uint16_t> moves;
    for (const SearchReport& line : last) moves.insert(line.best_move().bits());
    EXPECT_EQ(moves.size(), 4U);
    EXPECT_TRUE(std::ranges::is_sorted(last, std::greater(), &SearchReport::score));
    EXPECT_EQ(last.back().line, 4);
}

TEST_P(Search, TakesAThirdRepetitionWhenLostButNotASecond) {
    constexpr std::string_view lost = "6nk/8/8/8/8/8/8/KQ6 w";
    const SearchReport third =
        run(game_of(lost, {"b1c1", "g8f6", "c1b1", "f6g8", "b1c1", "g8f6", "c1b1"}), {.depth = 6});
    EXPECT_EQ(third.score, draw_score);
    EXPECT_EQ(to_coordinates(third.best_move()), "f6g8");
    searcher.clear();
    EXPECT_LT(run(game_of(lost, {"b1c1", "g8f6", "c1b1"}), {.depth = 6}).score, -300);
}

TEST_P(Search, SeesPerpetualCheck) {
    EXPECT_EQ(run("6k1/6p1/8/7Q/8/8/rq6/5K2 w", {.depth = 10}).score, draw_score);
}

TEST_P(Search, KnowsTheFiftyMoveRuleAndThatMateComesFirst) {
    EXPECT_EQ(run("7k/8/8/8/8/8/8/RK6 w - - 99 80", {.depth = 6}).score, draw_score);
    EXPECT_EQ(run("7k/8/6K1/8/8/8/8/R7 w - - 99 80", {.depth = 6}).score, mate_in(1));
}

TEST_P(Search, EveryRuleSwitchChangesTheTree) {
    const std::uint64_t nodes = run(busy_fen, {.depth = 10}).counters.nodes;
    for (const auto& [name, rule] : rule_switches) {
        settings.rules = {};
        settings.rules.*rule = !(settings.rules.*rule);
        searcher.clear();
        EXPECT_NE(run(busy_fen, {.depth = 10}).counters.nodes, nodes) << name;
    }
}

TEST_P(Search, HelpersAddNodes) {
    // The main thread counts nothing while it is in the callback, so it waits there for another thread to do so.
    searcher.set_threads(2);
    settings.multi_pv = 20;
    bool has_grown = false;
    std::uint64_t before = 0;
    const auto on_report = [&](const SearchReport& line) {
        // The lines of one iteration are reported one after another, with no search between them.
        has_grown |= line.line > 1 && line.counters.nodes > before;
        signals.stop = has_grown || line.depth > 6;
        before = line.counters.nodes;
        if (!has_grown) std::this_thread::sleep_for(Milliseconds(10 * line.depth));
    };
    searcher.search(Game(), {}, settings, signals, on_report);
    EXPECT_TRUE(has_grown);
}

TEST_P(Search, ThreadsClearTheWholeTranspositionTableAndTheirHistories) {
    const std::uint64_t fresh = run(busy_fen, {.depth = 8}).counters.nodes;
    searcher.set_threads(3);
    searcher.clear();
    searcher.set_threads(1);
    EXPECT_EQ(run(busy_fen, {.depth = 8}).counters.nodes, fresh);
}

TEST_P(Search, HelpersLeaveSoundLines) {
    searcher.set_threads(3);
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const Game game = testing::random_game(seed, 30);
        const SearchReport result = run(game, {.depth = 6});
        expect_sound_lines(game.position());
        if (!game.end()) {
            EXPECT_EQ(reports.back().best_move(), result.best_move());
        }
    }
}

TEST_P(Search, KeepsItsTranspositionTableWhenALargerOneCannotBeHad) {
    EXPECT_THROW(searcher.resize_hash(std::size_t{1} << 50), std::runtime_error);
    EXPECT_EQ(run(start_fen, {.depth = 3}).depth, 3);
}

TEST_P(Search, UsesTablebasesAtTheRootAndInTheTree) {
    SKIP_WITHOUT_TEST_DATA();
    if (!Tablebases::supported()) GTEST_SKIP() << "built without Fathom";
    settings.tablebases = Tablebases::open((testing::test_data() / "syzygy").string());
    EXPECT_EQ(run("8/8/8/4k3/8/8/8/KBN5 w", {.depth = 2}).score, tablebase_win_score);
    const SearchReport capture = run("8/8/8/4k3/8/1r6/8/KBN5 w", {.depth = 4});
    EXPECT_EQ(to_coordinates(capture.best_move()), "c1b3");
    EXPECT_EQ(capture.score, tablebase_win_score - 1);
    EXPECT_GT(capture.counters.tablebase_hits, 0U);
    EXPECT_EQ(settings.tablebases.use_count(), 1);
}

}  // namespace
}  // namespace assay
