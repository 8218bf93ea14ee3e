#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "stats/matrix.hpp"
#include "stats/tally.hpp"

namespace assay::runner {

/// Games between two players, given by their numbers. The same two may appear in several pairings.
struct Pairing {
    std::size_t first = 0;
    std::size_t second = 0;
    /// From the first player's side.
    Tally tally;
};

struct Anchor {
    std::size_t player = 0;
    double elo = 0;
};

struct Rating {
    /// A player, or a set of them, that won or lost every game against the rest has no finite likeliest rating. It is
    /// rated as if one of those games had been drawn, and marked.
    enum class Bound { none, at_least, at_most };

    double elo = 0;
    /// Half the width of the 95% interval, against the anchor or else the mean of the player's group.
    double error = 0;
    Bound bound = Bound::none;
    /// Players that no chain of games links are in different groups, and their ratings cannot be compared.
    std::size_t group = 0;
    std::int64_t games = 0;
    /// These two are fractions of the games.
    double score = 0;
    double draws = 0;
    double average_opponent = 0;
};

struct RatingList {
    /// By player number.
    std::vector<Rating> ratings;
    std::size_t groups = 0;
    SquareMatrix covariance;

    /// Player numbers by group, and within it strongest first.
    [[nodiscard]] std::vector<std::size_t> ranking() const;
    /// The likelihood that `a` is stronger than `b`; absent for one player, or for two of different groups.
    [[nodiscard]] std::optional<double> los(std::size_t a, std::size_t b) const;
};

inline constexpr std::size_t most_rated_players = 2000;

/// Maximum-likelihood logistic Elo. Each group has a mean of 0, unless the anchor is in it. Games of a player against
/// itself are ignored. Throws std::invalid_argument beyond `most_rated_players`.
[[nodiscard]] RatingList rate(std::size_t players, std::span<const Pairing> pairings,
                              std::optional<Anchor> anchor = std::nullopt);
/// The likeliest ratings with every anchor held where it is. The players that games link to any anchor are one group.
[[nodiscard]] RatingList rate_anchored(std::size_t players, std::span<const Pairing> pairings,
                                       std::span<const Anchor> anchors);

}  // namespace assay::runner
