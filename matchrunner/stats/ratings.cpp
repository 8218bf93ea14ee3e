#include "stats/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>
#include <string>
#include <tuple>

#include "stats/elo.hpp"
#include "stats/samples.hpp"

namespace assay::runner {
namespace {

struct Encounter {
    std::size_t first;
    std::size_t second;
    Samples samples;
    double games;
    /// The first player's.
    double points;
};

/// For each player, the players that an edge leads to.
using Graph = std::vector<std::vector<std::size_t>>;

std::vector<bool> reachable(const Graph& graph, std::size_t start) {
    std::vector<bool> seen(graph.size());
    seen[start] = true;
    for (std::vector<std::size_t> open{start}; !open.empty();) {
        const std::size_t player = open.back();
        open.pop_back();
        for (const std::size_t next : graph[player]) {
            if (!seen[next]) open.push_back(next);
            seen[next] = true;
        }
    }
    return seen;
}

/// Sets of players that can all reach each other.
struct Partition {
    std::vector<std::size_t> set_of;
    std::vector<double> sizes;

    Partition(std::size_t players, std::span<const Encounter> encounters, bool only_by_points_taken)
        : set_of(players, players) {
        Graph forward(players);
        Graph backward(players);
        const auto link = [&](std::size_t from, std::size_t to, double points) {
            if (only_by_points_taken && points == 0) return;
            forward[from].push_back(to);
            backward[to].push_back(from);
        };
        for (const Encounter& e : encounters) {
            link(e.first, e.second, e.points);
            link(e.second, e.first, e.games - e.points);
        }
        for (std::size_t start = 0; start < players; ++start) {
            if (set_of[start] != players) continue;
            const std::vector<bool> there = reachable(forward, start);
            const std::vector<bool> back = reachable(backward, start);
            sizes.push_back(0);
            for (std::size_t player = start; player < players; ++player) {
                if (!there[player] || !back[player]) continue;
                set_of[player] = sizes.size() - 1;
                ++sizes.back();
            }
        }
    }
};

/// Moves half a point across each clean sweep, which would otherwise push ratings apart without end.
void soften_sweeps(std::vector<Encounter>& encounters, std::vector<Rating>& ratings) {
    const Partition classes(ratings.size(), encounters, true);
    std::vector<double> won(classes.sizes.size());
    std::vector<double> lost(classes.sizes.size());
    const auto winner = [&](const Encounter& e) { return classes.set_of[e.points > 0 ? e.first : e.second]; };
    const auto loser = [&](const Encounter& e) { return classes.set_of[e.points > 0 ? e.second : e.first]; };
    for (const Encounter& e : encounters) {
        if (winner(e) == loser(e)) continue;
        won[winner(e)] += e.games;
        lost[loser(e)] += e.games;
    }
    for (Encounter& e : encounters) {
        if (winner(e) == loser(e)) continue;
        // A lone game is softened by less, since a draw would erase it.
        const double share = 0.5 * e.games / std::max(2.0, std::min(won[winner(e)], lost[loser(e)]));
        e.points += e.points > 0 ? -share : share;
    }
    for (std::size_t player = 0; player < ratings.size(); ++player) {
        const std::size_t set = classes.set_of[player];
        const bool is_main_body = classes.sizes[set] > 1 && classes.sizes[set] * 2 > double(ratings.size());
        if (is_main_body || (won[set] > 0) == (lost[set] > 0)) continue;
        ratings[player].bound = won[set] > 0 ? Rating::Bound::at_least : Rating::Bound::at_most;
    }
}

/// Newton's method on the Bradley-Terry likelihood, in logits.
class StrengthFit {
public:
    StrengthFit(std::span<const Encounter> encounters, const Partition& groups, std::span<const Anchor> anchors)
        : encounters_(encounters), groups_(groups), anchors_(anchors), strengths_(groups.set_of.size()) {
        for (std::size_t player = 0; player < strengths_.size(); ++player) {
            if (is_in_anchored_group(player)) strengths_[player] = anchors[0].elo / elo_per_logit;
        }
        for (const Anchor& anchor : anchors) strengths_[anchor.player] = anchor.elo / elo_per_logit;
        for (int steps = 0; steps < 100 && step() > 1e-7; ++steps) {
        }
    }

    [[nodiscard]] double elo(std::size_t player) const { return strengths_[player] * elo_per_logit; }

    /// The sandwich estimate, in Elo squared: it takes the results' own scatter, so draws and pairs narrow it.
    [[nodiscard]] SquareMatrix covariance() const {
        // A pairing of few games says little of its own scatter, so it leans on the field's.
        constexpr double borrowed_samples = 4;
        double seen = 0.25;
        double binomial = 0.25;
        for (const Encounter& e : encounters_) {
            seen += scatter(e);
            binomial += information(e);
        }
        SquareMatrix noise(strengths_.size());
        for (const Encounter& e : encounters_) {
            const double own = e.samples.size() / (e.samples.size() + borrowed_samples);
            const double variance = own * scatter(e) + (1 - own) * information(e) * seen / binomial;
            noise.add_difference(e.first, e.second, variance * elo_per_logit * elo_per_logit);
        }
        return inverse_ * (noise * inverse_);
    }

private:
    [[nodiscard]] bool is_in_anchored_group(std::size_t player) const {
        return !anchors_.empty() && groups_.set_of[player] == groups_.set_of[anchors_[0].player];
    }

    /// Takes the anchors out of a system of equations, so that they neither move nor vary.
    void hold_anchors(SquareMatrix& matrix, double diagonal) const {
        for (const Anchor& anchor : anchors_) {
            for (std::size_t other = 0; other < matrix.size(); ++other) {
                matrix(anchor.player, other) = matrix(other, anchor.player) = other == anchor.player ? diagonal : 0;
            }
        }
    }

    [[nodiscard]] double expected(const Encounter& e) const { return score_from_elo(elo(e.first) - elo(e.second)); }
    [[nodiscard]] double information(const Encounter& e) const { return e.games * expected(e) * (1 - expected(e)); }

    /// The variance of the points, corrected for how far each sample has pulled the fit towards itself.
    [[nodiscard]] double scatter(const Encounter& e) const {
        if (e.points != e.games * e.samples.mean()) return information(e);  // a softened sweep shows none
        const double leverage = information(e) / e.samples.size() * inverse_.variance_of_difference(e.first, e.second);
        if (leverage > 0.99) return information(e);
        return e.games * e.samples.games_each() * e.samples.mean_square_from(expected(e)) / (1 - leverage);
    }

    /// Returns the largest change.
    double step() {
        const std::size_t players = strengths_.size();
        SquareMatrix curvature(players);
        std::vector<double> surplus(players);
        for (const Encounter& e : encounters_) {
            curvature.add_difference(e.first, e.second, information(e));
            surplus[e.first] += e.points - e.games * expected(e);
            surplus[e.second] -= e.points - e.games * expected(e);
        }
        // The likelihood ignores a group's mean; this term holds it at zero.
        for (std::size_t a = 0; a < players; ++a) {
            if (is_in_anchored_group(a)) continue;
            for (std::size_t b = 0; b < players; ++b) curvature(a, b) += groups_.set_of[a] == groups_.set_of[b];
        }
        hold_anchors(curvature, 1);
        inverse_ = curvature.inverse();
        hold_anchors(inverse_, 0);

        std::vector<double> change(players);
        for (std::size_t a = 0; a < players; ++a) {
            for (std::size_t b = 0; b < players; ++b) change[a] += inverse_(a, b) * surplus[b];
        }
        double largest = 0;
        for (const Encounter& e : encounters_)
            largest = std::max(largest, std::abs(change[e.first] - change[e.second]));
        for (std::size_t a = 0; a < players; ++a) strengths_[a] += change[a] / std::max(1.0, largest / 2);
        return largest;
    }

    std::span<const Encounter> encounters_;
    const Partition& groups_;
    std::span<const Anchor> anchors_;
    std::vector<double> strengths_;
    SquareMatrix inverse_;
};

void add_records(std::span<const Pairing> pairings, std::vector<Rating>& ratings) {
    for (const auto& [first, second, tally] : pairings) {
        if (first == second) continue;
        const auto record = [&ratings, games = tally.games(), draws = tally.draws](
                                std::size_t player, std::size_t opponent, std::int64_t wins) {
            ratings[player].games += games;
            ratings[player].score += static_cast<double>(2 * wins + draws) / 2;
            ratings[player].draws += static_cast<double>(draws);
            ratings[player].average_opponent += static_cast<double>(games) * ratings[opponent].elo;
        };
        record(first, second, tally.wins);
        record(second, first, tally.losses);
    }
    for (Rating& rating : ratings) {
        const double games = std::max(1.0, static_cast<double>(rating.games));
        rating.score /= games;
        rating.draws /= games;
        rating.average_opponent /= games;
    }
}

}  // namespace

std::vector<std::size_t> RatingList::ranking() const {
    std::vector<std::size_t> order(ratings.size());
    std::iota(order.begin(), order.end(), 0);
    // Rounded, so that the order of equal players does not hang on the last bits of the algebra.
    const auto rank = [&](std::size_t i) { return std::tuple(ratings[i].group, -std::round(ratings[i].elo * 1e6), i); };
    std::ranges::sort(order, {}, rank);
    return order;
}

std::optional<double> RatingList::los(std::size_t a, std::size_t b) const {
    if (a == b || ratings[a].group != ratings[b].group) return std::nullopt;
    if (ratings[a].error == 0 && ratings[b].error == 0) return std::nullopt;  // Two anchors: no game has a say.
    return likelihood_of_superiority(ratings[a].elo - ratings[b].elo,
                                     std::sqrt(covariance.variance_of_difference(a, b)));
}

RatingList rate(std::size_t players, std::span<const Pairing> pairings, std::optional<Anchor> anchor) {
    return rate_anchored(players, pairings, anchor ? std::span<const Anchor>(&*anchor, 1) : std::span<const Anchor>());
}

RatingList rate_anchored(std::size_t players, std::span<const Pairing> pairings, std::span<const Anchor> anchors) {
    if (players > most_rated_players) {
        throw std::invalid_argument("cannot rate " + std::to_string(players) + " players: the limit is " +
                                    std::to_string(most_rated_players));
    }
    std::vector<Encounter> encounters;
    for (const auto& [first, second, tally] : pairings) {
        if (first == second || tally.games() == 0) continue;
        const Samples samples = Samples::of(tally);
        const double games = samples.size() * samples.games_each();
        encounters.push_back({first, second, samples, games, games * samples.mean()});
    }

    std::vector<Encounter> links = encounters;
    for (const Anchor& anchor : anchors) links.push_back({anchors[0].player, anchor.player, {}, 0, 0});
    const Partition groups(players, links, false);
    RatingList list{std::vector<Rating>(players), groups.sizes.size(), SquareMatrix()};
    soften_sweeps(encounters, list.ratings);
    const StrengthFit fit(encounters, groups, anchors);
    list.covariance = fit.covariance();
    for (std::size_t player = 0; player < players; ++player) {
        Rating& rating = list.ratings[player];
        rating.group = groups.set_of[player];
        rating.elo = fit.elo(player);
        rating.error = z95 * std::sqrt(std::max(0.0, list.covariance(player, player)));
    }
    for (const Anchor& anchor : anchors) list.ratings[anchor.player].elo = anchor.elo;
    add_records(pairings, list.ratings);
    return list;
}

}  // namespace assay::runner
