#include <gtest/gtest.h>

#include <functional>

#include "search/deepening.hpp"
#include "support/random_games.hpp"

// What holds at every node of a real search.
namespace assay {
namespace {

struct NodeWatcher : NoObserver {
    std::function<void(const Node&)> on_node;
};

void watch_searches(const std::function<void(const Node&)>& on_node, const Evaluator& evaluator = {},
                    std::uint64_t nodes = 60'000) {
    const SearchLimits limits{.nodes = nodes};
    const SearchSettings settings;
    const SearchSignals signals;
    TranspositionTable tt(1);
    const auto tree = std::make_unique<TreeSearch<NodeWatcher>>(tt, evaluator, NodeWatcher{{}, on_node});
    for (const std::string_view fen : std::span(testing::varied_starts).first(3)) {
        const Game game(parse_fen(fen));
        SearchTask task(game, limits, settings, signals);
        Deepening(*tree, task, 0, ReportCallback()).run();
    }
}

TEST(Evaluation, HasBothPartsOfTheNetWhetherOrNotItCameFromTheHashEntry) {
    if (!nnue::embedded_network()) GTEST_SKIP() << "built without a net";
    Evaluator evaluator(nnue::embedded_network());
    int stored = 0;
    int fresh_threats = 0;
    const auto check = [&](const Node& node) {
        if (node.position().in_check() || node.frame.excluded) return;
        ASSERT_EQ(node.raw_evaluation, evaluator.evaluate(node.position()));
        stored += node.entry.evaluation != no_score;
        fresh_threats += node.entry.evaluation == no_score && node.raw_evaluation != node.main_score;
    };
    watch_searches(check, evaluator);
    EXPECT_GT(stored, 0);
    EXPECT_EQ(fresh_threats > 0, nnue::embedded_network()->threats.has_value());
}

TEST(SingularSearch, KeepsTheHashEntryAndSoItsDepth) {
    std::array<int, max_ply + 1> depth_at{};
    int at_cut_nodes = 0;
    int once_in_a_pv = 0;
    watch_searches([&](const Node& node) {
        if (!node.frame.excluded) {
            depth_at[node.frame.ply] = node.depth;
            return;
        }
        EXPECT_EQ(node.entry.move, node.frame.excluded);
        EXPECT_EQ(node.depth, (depth_at[node.frame.ply] - 1) / 2);
        at_cut_nodes += node.is_cut_node && node.depth >= ParameterValues().iterative_reduction_min_depth;
        once_in_a_pv += node.was_pv;
    });
    EXPECT_GT(at_cut_nodes, 0);
    EXPECT_GT(once_in_a_pv, 0);
}

TEST(DoubleExtensions, AreCountedAlongTheCurrentLineOnly) {
    int extended = 0;
    int after_null_moves = 0;
    const auto check = [&](const Node& node) {
        if (node.frame.ply == 0) return;
        const Frame& parent = node.frame.ancestor(1);
        const int added = node.frame.double_extensions - parent.double_extensions;
        EXPECT_TRUE(added == 0 || (added == 1 && parent.move));
        extended += added;
        after_null_moves += !parent.move;
    };
    // A move gets both plies to itself only beyond depth 11.
    watch_searches(check, {}, 300'000);
    EXPECT_GT(extended, 0);
    EXPECT_GT(after_null_moves, 0);
}

}  // namespace
}  // namespace assay
