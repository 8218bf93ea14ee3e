#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "model/limits.hpp"
#include "support/arguments.hpp"

namespace assay::runner {

inline constexpr double least_odds = 0.001;
inline constexpr double most_odds = 1000;

/// From --sd, --st, --sn or --tc.
[[nodiscard]] Limits read_limits(const Arguments& arguments);

/// The head's limit and the candidate's: also from the flags for one side, and from --odds.
[[nodiscard]] std::array<Limits, 2> read_match_limits(const Arguments& arguments);

/// A multiple of a limit. Throws, naming `flag`, for a depth or if the result is no different or out of range.
[[nodiscard]] Limits apply_odds(const Limits& limits, double ratio, std::string_view flag);

}  // namespace assay::runner
