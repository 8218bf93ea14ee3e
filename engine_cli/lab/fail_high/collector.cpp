#include "lab/fail_high/collector.hpp"

#include "board/random.hpp"
#include "lab/corpus/replay.hpp"

namespace assay::lab {
namespace {

struct FailHighObserver {
    static constexpr bool is_watching = true;

    FailHighCounts* counts;
    int sample_one_in;
    Random random{0};
    /// The tree below a sampled move is one that the engine never sees, so nothing in it is counted.
    bool is_sampling = false;

    bool wants_sample(const MoveContext& /*move*/) {
        if (is_sampling) return false;
        is_sampling = random.below(sample_one_in) == 0;
        return is_sampling;
    }

    void on_sampled(const MoveContext& move, bool failed_high) {
        is_sampling = false;
        counts->add(move, failed_high, sample_one_in, true);
    }

    void on_searched(const MoveContext& move, bool failed_high) const {
        if (!is_sampling) counts->add(move, failed_high, 1, false);
    }
};

}  // namespace

FailHighCounts collect_fail_highs(std::span<const ScoredGame> games, const CollectionPlan& plan, std::size_t threads) {
    constexpr std::size_t hash_megabytes = 8;
    // Without the table, late moves are sifted out where the observer cannot sample them.
    SearchSettings settings = plan.settings;
    settings.rules.measured_pruning = true;
    std::vector<FailHighCounts> shares(threads);
    parallel_for(threads, games.size(), [&](Chunk chunk) {
        TranspositionTable table(hash_megabytes);
        const auto tree = std::make_unique<TreeSearch<FailHighObserver>>(
            table, plan.evaluator, FailHighObserver{&shares[chunk.index], plan.sample_one_in});
        for (std::size_t index = chunk.begin; index < chunk.end; ++index) {
            tree->observer().random = Random(Random(plan.seed + index).next());
            replay(games[index], plan.stride, plan.limits, settings, table, *tree);
        }
    });
    FailHighCounts total;
    for (const FailHighCounts& share : shares) total += share;
    return total;
}

}  // namespace assay::lab
