#include "stats/samples.hpp"

#include <algorithm>

namespace assay::runner {

Samples Samples::of_games(const Tally& tally) {
    return {{static_cast<double>(tally.losses), static_cast<double>(tally.draws), static_cast<double>(tally.wins)}, 3};
}

Samples Samples::of(const Tally& tally) {
    if (!tally.is_paired()) return of_games(tally);
    Samples samples{{}, tally.pairs.size()};
    std::ranges::transform(tally.pairs, samples.counts.begin(), [](std::int64_t n) { return static_cast<double>(n); });
    return samples;
}

double Samples::size() const {
    return std::accumulate(counts.begin(), counts.end(), 0.0);
}

double Samples::mean() const {
    double sum = 0;
    for (std::size_t i = 0; i < outcomes; ++i) sum += counts[i] * score(i);
    return sum / size();
}

double Samples::mean_square_from(double centre) const {
    double sum = 0;
    for (std::size_t i = 0; i < outcomes; ++i) sum += counts[i] * (score(i) - centre) * (score(i) - centre);
    return sum / size();
}

}  // namespace assay::runner
