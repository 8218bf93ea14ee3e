#pragma once

#include "report/standings.hpp"
#include "stats/fit.hpp"

namespace assay::runner {

/// What more time is worth to one engine: each multiple of the limit plays the limit itself.
class OddsStandings final : public Standings {
public:
    struct Row {
        double ratio = 0;
        Tally tally;
        std::optional<Estimate> gain;
        std::optional<double> measured_ratio;
        std::optional<double> depth_gain;
    };

    using Standings::Standings;

    [[nodiscard]] std::vector<Row> rows() const;
    /// Against the odds really obtained.
    [[nodiscard]] std::optional<Measured> elo_per_doubling() const;
    [[nodiscard]] std::optional<Measured> elo_per_ply() const;

    [[nodiscard]] std::string heading() const override;
    [[nodiscard]] Lines summary() const override;
    [[nodiscard]] std::string progress() const override;
    [[nodiscard]] Lines panel() const override;
    [[nodiscard]] Lines warnings() const override;
    void describe(Json& json) const override;

private:
    void add_to_kind(Unit unit, std::span<const Points> points) override;

    /// By the challenger's place: the two sides' searches in that matchup alone, since longer games run deeper.
    std::map<int, std::array<SearchStatistics, 2>> searches_;
};

}  // namespace assay::runner
