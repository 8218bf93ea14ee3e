#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/limits.hpp"
#include "stats/elo.hpp"
#include "stats/search_statistics.hpp"
#include "stats/sprt.hpp"
#include "support/text.hpp"

namespace assay::runner {

[[nodiscard]] std::string elo_text(const std::optional<Estimate>& estimate);
/// "nps=2104332 ebf=3.412 ..."
[[nodiscard]] std::string search_text(const SearchStatistics& search);
/// The "TIME_CONTROL:" line.
[[nodiscard]] std::string time_control_line(const Limits& head, const Limits& candidate);
/// The value of "TC=".
[[nodiscard]] std::string time_control_key(const Limits& head, const Limits& candidate);

/// "[....|=#..]", from one bound to the other.
[[nodiscard]] std::string llr_bar(double llr, const Sprt& sprt, int cells);
/// "LLR +0.97   H0 -2.94 [....|=#..] +2.94 H1"
[[nodiscard]] std::string llr_gauge(double llr, const Sprt& sprt);

}  // namespace assay::runner
