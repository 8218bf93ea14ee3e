#include "stats/search_statistics.hpp"

#include <cmath>

namespace assay::runner {

std::optional<double> growth_per_ply(int first_depth, std::uint64_t first_nodes, int last_depth,
                                     std::uint64_t last_nodes) {
    if (last_depth <= first_depth || first_nodes == 0 || last_nodes == 0) return std::nullopt;
    const double plies = static_cast<double>(last_depth) - first_depth;
    return std::pow(static_cast<double>(last_nodes) / static_cast<double>(first_nodes), 1 / plies);
}

double branching_factor(int depth, std::uint64_t nodes) {
    return std::pow(static_cast<double>(nodes), 1.0 / depth);
}

void SearchStatistics::add_game(std::span<const SearchSample> moves) {
    std::optional<double> last_rate;
    for (const SearchSample& move : moves) {
        add_move(move);
        if (move.first_move_beta) last_rate = move.first_move_beta;
    }
    const auto plies = static_cast<double>(moves.size());
    if (last_rate) first_move_beta_.add(*last_rate * plies, plies);
}

void SearchStatistics::add_move(const SearchSample& move) {
    ++plies_;
    const int depth = move.depth.value_or(0);
    if (depth > 0) depth_.add(depth);
    if (move.growth) local_ebf_.add(*move.growth);
    if (move.nodes.value_or(0) == 0) return;

    nodes_ = nodes_.value_or(0) + *move.nodes;
    const auto nodes = static_cast<double>(*move.nodes);
    if (move.seconds) nps_.add(nodes, *move.seconds);
    if (depth > 0) ebf_.add(branching_factor(depth, *move.nodes));
}

void SearchStatistics::add_sums(std::uint64_t nodes, double seconds, double ebf_sum, double ebf_moves) {
    if (nodes == 0) return;
    nodes_ = nodes_.value_or(0) + nodes;
    nps_.add(static_cast<double>(nodes), seconds);
    ebf_.add(ebf_sum, ebf_moves);
}

}  // namespace assay::runner
