#pragma once

#include <filesystem>

#include "report/console.hpp"
#include "report/standings.hpp"

namespace assay::runner {

inline constexpr int result_version = 1;

enum class RunState {
    running,
    finished,
    interrupted,  ///< By a signal. `report` says the same of any run that has games left to play.
    stopped,      ///< By faults, or by an error such as a full disk.
};

[[nodiscard]] std::string_view name_of(RunState state);

/// What a run that has no more to play has come to.
[[nodiscard]] RunState state_after(std::optional<Standings::Stop> stop);

/// The content of result.json and of the `summary` event.
[[nodiscard]] Json result_json(const Standings& standings, RunState state);

/// Rewrites result.json and every other file of results in a run's folder.
void write_results(const std::filesystem::path& folder, const Standings& standings, RunState state);

/// The warnings and the summary, or the `summary` event.
void print_results(Console& console, const Standings& standings, RunState state);

}  // namespace assay::runner
