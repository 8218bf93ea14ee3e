#include "search/voting.hpp"

#include <algorithm>
#include <tuple>

namespace assay {

std::size_t elect(std::span<const SearchReport> results) {
    // What the thread with the lowest score still counts for, so that depth tells where the scores are close.
    constexpr int least_weight = 12;

    // A thread that lags behind the main one may favour a move that has since been refuted.
    const auto may_vote = [&](const SearchReport& result) { return result.depth >= results.front().depth; };
    Score lowest = infinite_score;
    for (const SearchReport& result : results) {
        if (may_vote(result)) lowest = std::min(lowest, result.score);
    }
    const auto votes_for = [&](Move move) {
        std::int64_t votes = 0;
        for (const SearchReport& result : results) {
            if (!may_vote(result) || result.best_move() != move) continue;
            votes += std::int64_t{result.depth} * (result.score - lowest + least_weight);
        }
        return votes;
    };
    const auto rank = [&](const SearchReport& result) {
        // A proof needs no votes. Of the threads that agree on a move, the deepest knows most about it.
        return std::tuple(is_win(result.score) ? result.score : 0, votes_for(result.best_move()), result.depth);
    };
    return static_cast<std::size_t>(std::ranges::max_element(results, {}, rank) - results.begin());
}

}  // namespace assay
