#include "results/search_sums.hpp"

#include <algorithm>
#include <cmath>

namespace assay::runner {

void sum_searches(GameRecord& record) {
    SearchSums& sums = record.search_sums.emplace();
    double ebf_sum = 0;
    for (MoveRecord& move : record.moves) {
        const std::uint64_t nodes = move.nodes.value_or(0);
        sums.nodes += nodes;
        if (nodes > 0) sums.time += move.elapsed;
        if (const int depth = move.depth.value_or(0); nodes > 0 && depth > 0) {
            ++sums.ebf_moves;
            ebf_sum += branching_factor(depth, nodes);
        }
        MoveRecord kept;
        kept.move = move.move;
        kept.score = move.score;
        kept.depth = move.depth;
        move = std::move(kept);
    }
    sums.ebf_thousandths = std::llround(std::min(1000 * ebf_sum, 1e18));
}

void add_search_sums(SearchStatistics& statistics, const GameRecord& record) {
    if (!record.search_sums) return;
    const SearchSums& sums = *record.search_sums;
    statistics.add_sums(sums.nodes, to_seconds(sums.time), static_cast<double>(sums.ebf_thousandths) / 1000,
                        static_cast<double>(sums.ebf_moves));
}

}  // namespace assay::runner
