#pragma once

#include <functional>

#include "journal/game_order.hpp"
#include "report/standings.hpp"

namespace assay::runner {

/// Takes games, as they finish, into standings: in order, and no further than where the run stops.
class Fold {
public:
    explicit Fold(const RunConfig& config) : standings_(make_standings(config)), order_(config.unit_size()) {}

    [[nodiscard]] const Standings& standings() const { return *standings_; }
    [[nodiscard]] const GameOrder& order() const { return order_; }

    /// Scores every unit that this game makes ready, and shows each to `on_scored`.
    void add(GameRecord record, const std::function<void(Unit)>& on_scored = {}) {
        order_.add(std::move(record));
        while (!standings_->stop()) {
            const std::vector<GameRecord> unit = order_.take_unit();
            if (unit.empty()) return;
            standings_->add(unit);
            if (on_scored) on_scored(unit);
        }
    }

private:
    std::unique_ptr<Standings> standings_;
    GameOrder order_;
};

}  // namespace assay::runner
