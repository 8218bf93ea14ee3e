#include "kinds/stop.hpp"

namespace assay::runner {

bool has_too_many_faults(const Totals& totals) {
    return totals.aborted() > totals.config().scoring.max_faults || totals.has_fault_streak();
}

bool yields_only_repeats(const Totals& totals) {
    constexpr int most_repeats_in_a_row = 30;
    return totals.repeated_units_in_a_row() >= most_repeats_in_a_row && !totals.config().is_imported();
}

bool has_no_new_opening(const Totals& totals) {
    const std::optional<std::int64_t> possible = totals.progress().possible_games;
    return yields_only_repeats(totals) || (possible && totals.games() >= *possible);
}

std::optional<Stop> early_stop(const Totals& totals) {
    const ScoringConfig& scoring = totals.config().scoring;
    if (scoring.gate && totals.aborted() > scoring.max_faults) return Stop{Stop::Cause::too_many_faults};
    if (totals.has_fault_streak() && scoring.stops_on_crash)
        return Stop{Stop::Cause::fault_streak, "stopped by an engine that crashed or hung, as -recover was not given"};
    if (totals.has_fault_streak())
        return Stop{Stop::Cause::fault_streak,
                    "stopped after " + counted(most_faults_in_a_row, "faulted game") + " in a row"};
    return has_no_new_opening(totals) ? std::optional(Stop{}) : std::nullopt;
}

std::optional<Stop> stop_after(std::int64_t planned, const Totals& totals) {
    if (std::optional<Stop> stop = early_stop(totals)) return stop;
    return totals.games() >= planned ? std::optional(Stop{}) : std::nullopt;
}

RunState state_after(const std::optional<Stop>& stop) {
    return !stop || stop->cause == Stop::Cause::concluded ? RunState::finished : RunState::stopped;
}

}  // namespace assay::runner
