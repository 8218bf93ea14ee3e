#pragma once

#include <optional>
#include <string>

#include "report/summary.hpp"

namespace assay::runner {

/// Why no further game may be added to a run.
struct Stop {
    enum class Cause {
        concluded,
        too_many_faults,
        fault_streak,
        futile,  ///< More games would show nothing.
    };

    Cause cause = Cause::concluded;
    std::string why{};  ///< Of the last two: what happened.
};

[[nodiscard]] bool has_too_many_faults(const Totals& totals);

/// The openings have stopped giving new games.
[[nodiscard]] bool yields_only_repeats(const Totals& totals);

/// That, or the pools have run out.
[[nodiscard]] bool has_no_new_opening(const Totals& totals);

/// By faults, or because the pools have run out or give nothing new.
[[nodiscard]] std::optional<Stop> early_stop(const Totals& totals);
/// Or after `planned` games.
[[nodiscard]] std::optional<Stop> stop_after(std::int64_t planned, const Totals& totals);

/// What a run that has no more to play has come to.
[[nodiscard]] RunState state_after(const std::optional<Stop>& stop);

}  // namespace assay::runner
