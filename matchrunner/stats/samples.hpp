#pragma once

#include <array>
#include <cstddef>

#include "stats/tally.hpp"

namespace assay::runner {

/// Independent samples, pairs or single games, as counts of evenly spaced scores from 0 to 1.
struct Samples {
    std::array<double, 5> counts{};
    std::size_t outcomes = 0;

    [[nodiscard]] static Samples of_games(const Tally& tally);
    /// The tally's pairs, or its games if it has none.
    [[nodiscard]] static Samples of(const Tally& tally);

    [[nodiscard]] double score(std::size_t outcome) const {
        return static_cast<double>(outcome) / static_cast<double>(outcomes - 1);
    }
    [[nodiscard]] double games_each() const { return outcomes == counts.size() ? 2 : 1; }
    [[nodiscard]] double size() const;
    [[nodiscard]] double mean() const;
    [[nodiscard]] double mean_square_from(double centre) const;
    [[nodiscard]] double variance() const { return mean_square_from(mean()); }
};

}  // namespace assay::runner
