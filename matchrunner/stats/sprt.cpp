#include "stats/sprt.hpp"

#include <algorithm>
#include <cmath>

#include "stats/samples.hpp"

namespace assay::runner {
namespace {

constexpr double empty_count = 0.001;

/// For each outcome, the value of a function whose mean a hypothesis holds to be zero.
using Constraint = std::array<double, 5>;

/// The likeliest distribution under a constraint g is count / (1 + x g), for the one x that meets the constraint.
Samples likeliest(const Samples& seen, const Constraint& g) {
    const auto [least, most] = std::minmax_element(g.begin(), g.begin() + seen.outcomes);
    double low = -1 / *most;
    double high = -1 / *least;
    double x = 0;
    for (int step = 0; step < 200; ++step) {
        double mean = 0;
        double slope = 0;
        for (std::size_t i = 0; i < seen.outcomes; ++i) {
            const double term = g[i] / (1 + x * g[i]);
            mean += seen.counts[i] * term;
            slope += seen.counts[i] * term * term;
        }
        // Near a pole Newton's step is short because the slope is steep, so the test is relative to the slope.
        if (mean * mean <= 1e-24 * slope) break;
        (mean > 0 ? low : high) = x;
        const double newton = x + mean / slope;
        const double next = newton > low && newton < high ? newton : (low + high) / 2;
        if (next <= low || next >= high) break;
        x = next;
    }
    Samples fitted = seen;
    for (std::size_t i = 0; i < seen.outcomes; ++i) fitted.counts[i] /= std::max(1 + x * g[i], 1e-300);
    return fitted;
}

Samples likeliest_with_mean(const Samples& seen, double mean) {
    Constraint g{};
    for (std::size_t i = 0; i < seen.outcomes; ++i) g[i] = seen.score(i) - std::clamp(mean, 1e-9, 1 - 1e-9);
    return likeliest(seen, g);
}

/// The constraint "(mean - 1/2) / deviation = t", made linear around a distribution.
Constraint t_value_tangent(const Samples& around, double t) {
    const double mean = around.mean();
    const double deviation = std::sqrt(around.variance());
    Constraint g{};
    for (std::size_t i = 0; i < around.outcomes; ++i) {
        const double z = (around.score(i) - mean) / deviation;
        g[i] = around.score(i) - 0.5 - t * deviation * (1 + z * z) / 2;
    }
    return g;
}

Samples likeliest_with_t_value(const Samples& seen, double t) {
    // Starting beyond t keeps every tangent satisfiable, because the deviation is concave in the distribution.
    Samples fitted{{}, seen.outcomes};
    std::fill_n(fitted.counts.begin(), seen.outcomes, 1.0);
    double& extreme = fitted.counts[t > 0 ? seen.outcomes - 1 : 0];
    while (std::abs(fitted.mean() - 0.5) < std::abs(t) * std::sqrt(fitted.variance())) extreme *= 1.25;

    for (int step = 0; step < 200; ++step) {
        const Samples next = likeliest(seen, t_value_tangent(fitted, t));
        const bool settled = std::abs(next.variance() / fitted.variance() - 1) < 1e-10;
        fitted = next;
        if (settled) break;
    }
    return fitted;
}

/// (score - 1/2) / deviation of one game.
double t_value_of(double normalized_elo) {
    return normalized_elo / (2 * elo_per_logit);
}

double generalised_llr(Samples seen, const Sprt& sprt, StatisticalModel model) {
    std::replace(seen.counts.begin(), seen.counts.begin() + seen.outcomes, 0.0, empty_count);
    const auto fit = [&](double elo) {
        return model == StatisticalModel::normalized
                   ? likeliest_with_t_value(seen, t_value_of(elo) * std::sqrt(seen.games_each()))
                   : likeliest_with_mean(seen, score_from_elo(elo));
    };
    const Samples h0 = fit(sprt.elo0);
    const Samples h1 = fit(sprt.elo1);
    double llr = 0;
    for (std::size_t i = 0; i < seen.outcomes; ++i) llr += seen.counts[i] * std::log(h1.counts[i] / h0.counts[i]);
    return llr;
}

/// BayesElo's scale depends on how often games are drawn, which takes a win and a loss to estimate.
double bayesian_llr(const Samples& games, Sprt sprt) {
    if (games.counts[0] == 0 || games.counts[2] == 0) return 0;
    const double draw_elo =
        -(elo_from_score(games.counts[0] / games.size()) + elo_from_score(games.counts[2] / games.size())) / 2;
    for (double* elo : {&sprt.elo0, &sprt.elo1}) {
        *elo = elo_from_score((1 + score_from_elo(*elo - draw_elo) - score_from_elo(-*elo - draw_elo)) / 2);
    }
    return generalised_llr(games, sprt, StatisticalModel::pentanomial);
}

double classic_llr(const Samples& games, const Sprt& sprt) {
    if (games.variance() == 0) return 0;
    const double s0 = score_from_elo(sprt.elo0);
    const double s1 = score_from_elo(sprt.elo1);
    return games.size() * (s1 - s0) * (games.mean() - (s0 + s1) / 2) / games.variance();
}

/// The variance that one game adds to the LLR. Its drift is half of this: up under H1, down under H0.
double llr_variance(const Sprt& sprt, StatisticalModel model, double game_variance) {
    const double gap = model == StatisticalModel::normalized
                           ? t_value_of(sprt.elo1 - sprt.elo0)
                           : (score_from_elo(sprt.elo1) - score_from_elo(sprt.elo0)) / std::sqrt(game_variance);
    return gap * gap;
}

/// The mean time for a Brownian motion to go `down` or `up` from where it is.
double time_to_bound(double down, double up, double drift, double variance) {
    const double rate = 2 * std::abs(drift) / variance;
    if (rate < 1e-6) return down * up / variance;
    const double ahead = drift > 0 ? up : down;
    const double behind = drift > 0 ? down : up;
    const double ends_ahead = std::expm1(-rate * behind) / std::expm1(-rate * (ahead + behind));
    return (ends_ahead * ahead - (1 - ends_ahead) * behind) / std::abs(drift);
}

}  // namespace

double Sprt::lower_bound() const {
    return std::log(beta / (1 - alpha));
}

double Sprt::upper_bound() const {
    return std::log((1 - beta) / alpha);
}

std::string_view to_string(SprtDecision decision) {
    switch (decision) {
        case SprtDecision::h0: return "H0";
        case SprtDecision::h1: return "H1";
        default: return "INCONCLUSIVE";
    }
}

double log_likelihood_ratio(const Tally& tally, const Sprt& sprt, StatisticalModel model) {
    const bool classic = model == StatisticalModel::classic;
    const Samples seen = classic ? Samples::of_games(tally) : Samples::of(tally);
    if (seen.size() == 0) return 0;
    if (model == StatisticalModel::bayesian) return bayesian_llr(Samples::of_games(tally), sprt);
    return classic ? classic_llr(seen, sprt) : generalised_llr(seen, sprt, model);
}

SprtDecision decide(double llr, const Sprt& sprt) {
    if (llr >= sprt.upper_bound()) return SprtDecision::h1;
    return llr <= sprt.lower_bound() ? SprtDecision::h0 : SprtDecision::inconclusive;
}

ExpectedGames expected_games(const Sprt& sprt, StatisticalModel model, double game_variance) {
    const double variance = llr_variance(sprt, model, game_variance);
    const auto games = [&](double drift) {
        return time_to_bound(-sprt.lower_bound(), sprt.upper_bound(), drift, variance);
    };
    return {games(-variance / 2), games(variance / 2), games(0)};
}

double expected_games_left(const Tally& tally, const Sprt& sprt, StatisticalModel model) {
    const Samples seen = Samples::of(tally);
    if (seen.size() == 0) return expected_games(sprt, model).midway;
    const double llr = log_likelihood_ratio(tally, sprt, model);
    if (decide(llr, sprt) != SprtDecision::inconclusive) return 0;
    const double game_variance = seen.variance() > 0 ? seen.variance() * seen.games_each() : typical_game_variance;
    return time_to_bound(llr - sprt.lower_bound(), sprt.upper_bound() - llr, llr / (seen.size() * seen.games_each()),
                         llr_variance(sprt, model, game_variance));
}

}  // namespace assay::runner
