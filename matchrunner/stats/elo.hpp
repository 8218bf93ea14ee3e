#pragma once

#include <numbers>
#include <optional>
#include <string_view>

#include "stats/tally.hpp"

namespace assay::runner {

/// `bayesian` has the SPRT's bounds in BayesElo, for fastchess's command line.
enum class StatisticalModel { pentanomial, normalized, classic, bayesian };

[[nodiscard]] std::string_view to_string(StatisticalModel model);
[[nodiscard]] std::optional<StatisticalModel> parse_statistical_model(std::string_view name);

/// Half the width of a 95% interval, in standard errors.
inline constexpr double z95 = 1.96;
inline constexpr double elo_per_logit = 400 / std::numbers::ln10;

/// Logistic Elo; infinite for a score of 0 or 1, or beyond.
[[nodiscard]] double elo_from_score(double score);
[[nodiscard]] double score_from_elo(double elo);

/// The chance that a true difference is positive, given its estimate and that estimate's standard error.
[[nodiscard]] double likelihood_of_superiority(double difference, double standard_error);

struct Estimate {
    double score = 0.5;
    double standard_error = 0;
    double lower95 = 0.5;
    double upper95 = 0.5;
    /// Infinite at a score of 0 or 1.
    double elo = 0;
    /// Half the width of the 95% interval; infinite when the score's interval reaches 0 or 1.
    double elo_error = 0;
    double los = 0.5;
    /// Absent when the results do not vary.
    std::optional<double> normalized_elo;
};

/// Absent without a game.
[[nodiscard]] std::optional<Estimate> estimate(const Tally& tally, StatisticalModel model);

}  // namespace assay::runner
