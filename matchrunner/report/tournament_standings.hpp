#pragma once

#include "report/standings.hpp"
#include "stats/ratings.hpp"

namespace assay::runner {

/// A field of engines, rated.
class TournamentStandings final : public Standings {
public:
    using Standings::Standings;

    [[nodiscard]] Lines summary() const override;
    [[nodiscard]] std::string progress() const override;
    [[nodiscard]] Lines panel() const override;
    [[nodiscard]] Lines warnings() const override;
    void describe(Json& json) const override;
};

/// These serve any run of several engines.
[[nodiscard]] RatingList ratings_of(const Standings& standings);
/// The rating list, and under it the matrix of likelihoods of superiority.
[[nodiscard]] Lines rating_lines(const Standings& standings);
[[nodiscard]] Json ratings_json(const Standings& standings);

}  // namespace assay::runner
