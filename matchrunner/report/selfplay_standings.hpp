#pragma once

#include "report/standings.hpp"

namespace assay::runner {

/// The size and the mix of a corpus.
class SelfplayStandings final : public Standings {
public:
    /// So many lopsided starts in a row mean that there will be no other kind.
    static constexpr int most_lopsided_in_a_row = 1000;

    using Standings::Standings;

    /// The moves searched in games that have a result.
    [[nodiscard]] std::int64_t positions() const { return engines()[0].search.plies(); }
    /// The games in the PGN.
    [[nodiscard]] std::int64_t kept() const { return games() - lopsided_; }

    [[nodiscard]] Lines summary() const override;
    [[nodiscard]] std::string progress() const override;
    [[nodiscard]] Headway headway() const override;
    [[nodiscard]] Lines warnings() const override;
    void describe(Json& json) const override;

private:
    void add_to_kind(Unit unit, std::span<const Points> points) override;
    [[nodiscard]] std::optional<Stop> stop_of_kind() const override;

    std::int64_t lopsided_ = 0;
    int lopsided_in_a_row_ = 0;
};

}  // namespace assay::runner
