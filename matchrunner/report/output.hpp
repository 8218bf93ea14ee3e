#pragma once

#include <filesystem>

#include "report/console.hpp"
#include "report/html/findings.hpp"
#include "report/summary.hpp"

namespace assay::runner {

[[nodiscard]] std::filesystem::path pgn_path(const RunConfig& config, const std::filesystem::path& folder);
[[nodiscard]] std::filesystem::path log_path(const RunConfig& config, const std::filesystem::path& folder);

/// Rewrites result.json and every other file of results in a run's folder.
void write_results(const std::filesystem::path& folder, const Summary& summary, const html::Findings& findings);

/// The warnings and the summary's lines, or the `summary` event.
void print_results(Console& console, const Summary& summary);

}  // namespace assay::runner
