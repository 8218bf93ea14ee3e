#include "stats/elo.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "stats/samples.hpp"

namespace assay::runner {
namespace {

constexpr double infinite_elo = std::numeric_limits<double>::infinity();

double error_of_interval(const Estimate& found) {
    if (found.lower95 <= 0 || found.upper95 >= 1) return infinite_elo;
    return (elo_from_score(found.upper95) - elo_from_score(found.lower95)) / 2;
}

double error_by_delta_method(const Estimate& found) {
    if (std::isinf(found.elo)) return infinite_elo;
    return z95 * found.standard_error * elo_per_logit / (found.score * (1 - found.score));
}

/// Samples that are all alike show no variance, but they do not prove that there is none. Some other outcome may
/// have any chance that leaves it unseen one time in forty, and may be the worst or the best.
void allow_for_unseen_outcomes(Estimate& found, double samples) {
    const double unseen = 1 - std::pow(0.025, 1 / samples);
    found.lower95 = found.score * (1 - unseen);
    found.upper95 = found.score + (1 - found.score) * unseen;
    found.standard_error = std::max(found.score - found.lower95, found.upper95 - found.score) / z95;
}

}  // namespace

std::string_view to_string(StatisticalModel model) {
    switch (model) {
        case StatisticalModel::normalized: return "normalized";
        case StatisticalModel::classic: return "classic";
        case StatisticalModel::bayesian: return "bayesian";
        default: return "pentanomial";
    }
}

std::optional<StatisticalModel> parse_statistical_model(std::string_view name) {
    using enum StatisticalModel;
    for (const StatisticalModel model : {pentanomial, normalized, classic, bayesian}) {
        if (name == to_string(model)) return model;
    }
    return std::nullopt;
}

double elo_from_score(double score) {
    if (score <= 0) return -infinite_elo;
    if (score >= 1) return infinite_elo;
    return elo_per_logit * std::log(score / (1 - score));
}

double score_from_elo(double elo) {
    return 1 / (1 + std::exp(-elo / elo_per_logit));
}

double likelihood_of_superiority(double difference, double standard_error) {
    if (difference == 0) return 0.5;
    if (standard_error == 0) return difference > 0 ? 1 : 0;
    return std::erfc(-difference / standard_error / std::numbers::sqrt2) / 2;
}

std::optional<Estimate> estimate(const Tally& tally, StatisticalModel model) {
    const bool classic = model == StatisticalModel::classic;
    const Samples samples = classic ? Samples::of_games(tally) : Samples::of(tally);
    if (samples.size() == 0) return std::nullopt;

    Estimate found;
    found.score = samples.mean();
    const double variance = samples.variance();
    found.standard_error = std::sqrt((classic ? found.score * (1 - found.score) : variance) / samples.size());
    found.lower95 = std::max(0.0, found.score - z95 * found.standard_error);
    found.upper95 = std::min(1.0, found.score + z95 * found.standard_error);
    if (found.standard_error == 0) allow_for_unseen_outcomes(found, samples.size());
    found.elo = elo_from_score(found.score);
    found.elo_error = classic ? error_by_delta_method(found) : error_of_interval(found);
    found.los = likelihood_of_superiority(found.score - 0.5, found.standard_error);
    if (variance > 0) {
        found.normalized_elo = (found.score - 0.5) / std::sqrt(variance * samples.games_each()) * 2 * elo_per_logit;
    }
    return found;
}

}  // namespace assay::runner
