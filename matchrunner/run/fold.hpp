#pragma once

#include <filesystem>
#include <functional>

#include "journal/game_order.hpp"
#include "journal/journal.hpp"
#include "kinds/standings.hpp"

namespace assay::runner {

/// Takes games, as they finish, into standings: in order, and no further than where the run stops.
class Fold {
public:
    explicit Fold(RunSetup setup) : standings_(std::move(setup)), order_(standings_.config().unit_size()) {}

    [[nodiscard]] Standings& standings() { return standings_; }
    [[nodiscard]] const GameOrder& order() const { return order_; }

    /// Scores every unit that this game makes ready, and shows each to `on_scored`.
    void add(GameRecord record, const std::function<void(Unit)>& on_scored = {});
    /// The same for every game in a run's journal. Returns the bytes of its sound lines.
    std::uint64_t add_journal(const std::filesystem::path& folder, const std::function<void(Unit)>& on_scored = {});

private:
    void score_ready_units(const std::function<void(Unit)>& on_scored);

    Standings standings_;
    GameOrder order_;
};

/// From the first line of a run's journal.
[[nodiscard]] RunSetup stored_setup(const std::filesystem::path& folder);

}  // namespace assay::runner
