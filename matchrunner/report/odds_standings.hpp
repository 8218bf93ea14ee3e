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
    /// Summed over moves of both sides, so that like positions are compared.
    struct DepthGain {
        std::int64_t plies = 0;
        std::int64_t moves = 0;
    };

    void add_to_kind(Unit unit, std::span<const Points> points) override;

    std::map<int, DepthGain> depth_gains_;  ///< By the challenger's place.
};

}  // namespace assay::runner
