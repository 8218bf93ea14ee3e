#pragma once

#include "report/summary.hpp"

namespace assay::runner {

/// With the heading of one limit for all, and the warnings that any run may earn.
[[nodiscard]] Summary common_summary(const Totals& totals, RunState state);

/// For a run of `planned` games. Its line is "120/500 games".
[[nodiscard]] Status common_status(const Totals& totals, std::int64_t planned);

/// " ABORTED=2", or nothing.
[[nodiscard]] std::string aborted_key(const Totals& totals);

/// " REPEATED=100", or nothing.
[[nodiscard]] std::string repeated_key(const Totals& totals);

/// Nothing if the odds obtained are within a quarter of those asked for.
[[nodiscard]] std::optional<std::string> odds_warning(const Totals& totals, Matchup matchup);

}  // namespace assay::runner
