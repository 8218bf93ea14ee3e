#pragma once

#include <span>
#include <vector>

#include "kinds/tournament/tournament.hpp"

namespace assay::runner {

/// The order of a tournament's games. The matchups that are furthest behind play first, so a newcomer catches up with
/// the field, on the same openings, before anyone else plays on.
class PairingOrder {
public:
    PairingOrder(std::span<const EarlierField> earlier_fields, const std::vector<Matchup>& matchups, int unit_size);

    [[nodiscard]] Meeting at(std::int64_t unit) const;

private:
    /// Units in which the same matchups take turns, until the next stretch begins.
    struct Stretch {
        std::int64_t first_unit = 0;
        std::int64_t first_round = 0;
        std::vector<Matchup> matchups{};
    };

    std::vector<Stretch> stretches_;
};

}  // namespace assay::runner
