#pragma once

#include <string_view>

#include "stats/elo.hpp"
#include "stats/tally.hpp"

namespace assay::runner {

/// A sequential test of H0, "the gain is elo0", against H1, "it is elo1". The bounds are normalized Elo under that
/// model, and logistic Elo under the others.
struct Sprt {
    double elo0 = 0;
    double elo1 = 5;
    double alpha = 0.05;
    double beta = 0.05;

    [[nodiscard]] double lower_bound() const;
    [[nodiscard]] double upper_bound() const;

    bool operator==(const Sprt&) const = default;
};

enum class SprtDecision { inconclusive, h0, h1 };

/// "INCONCLUSIVE", "H0" or "H1".
[[nodiscard]] std::string_view to_string(SprtDecision decision);

/// Finite for any tally, and 0 for an empty one.
[[nodiscard]] double log_likelihood_ratio(const Tally& tally, const Sprt& sprt, StatisticalModel model);
[[nodiscard]] SprtDecision decide(double llr, const Sprt& sprt);

struct ExpectedGames {
    double under_h0 = 0;
    double under_h1 = 0;
    /// With the truth midway between the hypotheses, where a test runs longest.
    double midway = 0;
};

/// The variance of a game's score between near-equal engines that draw half their games.
inline constexpr double typical_game_variance = 0.125;

/// The mean length of a test, by Wald's approximation. The normalized model does not depend on the variance.
[[nodiscard]] ExpectedGames expected_games(const Sprt& sprt, StatisticalModel model,
                                           double game_variance = typical_game_variance);

/// The games still to expect if the results go on as they have.
[[nodiscard]] double expected_games_left(const Tally& tally, const Sprt& sprt, StatisticalModel model);

}  // namespace assay::runner
