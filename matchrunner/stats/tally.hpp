#pragma once

#include <array>
#include <cstdint>
#include <numeric>

namespace assay::runner {

/// What a game was worth to one side, in half points.
enum class Points { loss = 0, draw = 1, win = 2 };

/// One side's scored games. Fill it with pairs or with single games, not with both.
struct Tally {
    std::int64_t wins = 0;
    std::int64_t draws = 0;
    std::int64_t losses = 0;
    /// Pairs worth 0, 1/2, 1, 3/2 and 2 points.
    std::array<std::int64_t, 5> pairs{};

    void add_game(Points points) { ++(points == Points::win ? wins : points == Points::draw ? draws : losses); }

    void add_pair(Points first, Points second) {
        add_game(first);
        add_game(second);
        ++pairs[static_cast<int>(first) + static_cast<int>(second)];
    }

    [[nodiscard]] std::int64_t games() const { return wins + draws + losses; }
    [[nodiscard]] std::int64_t pair_count() const {
        return std::accumulate(pairs.begin(), pairs.end(), std::int64_t{});
    }
    [[nodiscard]] bool is_paired() const { return pair_count() > 0; }

    bool operator==(const Tally&) const = default;
};

}  // namespace assay::runner
