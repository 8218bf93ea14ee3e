#include "results/ending.hpp"

#include <fmt/format.h>

namespace assay::runner {

std::optional<Result> counted_result(const GameRecord& record, const RunConfig& config) {
    if (const auto* fault = std::get_if<Fault>(&record.ending)) {
        if (!config.scoring.forfeit_faults || fault->kind == FaultKind::unfinished) return std::nullopt;
        return Result{~fault->side, Termination::unstated};
    }
    const auto& result = std::get<Result>(record.ending);
    const bool cut_short = result.termination == Termination::max_plies ||
                           result.termination == Termination::time_forfeit || is_lopsided(record);
    if (config.is_selfplay() && cut_short) return std::nullopt;
    return result;
}

bool is_lopsided(const GameRecord& record) {
    const auto* result = std::get_if<Result>(&record.ending);
    return result && result->termination == Termination::lopsided_start;
}

bool is_crash_or_hang(const Fault& fault) {
    return fault.kind == FaultKind::crash || fault.kind == FaultKind::hang || fault.kind == FaultKind::failed_start;
}

std::string_view ending_name(const Ending& ending) {
    const auto* fault = std::get_if<Fault>(&ending);
    return fault ? name_of(fault->kind) : name_of(std::get<Result>(ending).termination);
}

std::string describe_fault(const GameRecord& record, const RunConfig& config) {
    const auto& fault = std::get<Fault>(record.ending);
    return fmt::format("{} ({}) {}", config.engines[record.engines[index_of(fault.side)]].spec.name,
                       name_of(fault.side), fault.detail);
}

}  // namespace assay::runner
