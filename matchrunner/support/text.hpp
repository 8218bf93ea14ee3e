#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace assay::runner {

using Lines = std::vector<std::string>;

/// With control characters as spaces, so that an engine's or a user's text stays on its line and off the terminal's
/// controls.
[[nodiscard]] std::string printable(std::string_view text);

/// In the format of `strftime`, in local time.
[[nodiscard]] std::string time_text(std::int64_t seconds_since_1970, const char* format);

/// "n/a" for nothing.
[[nodiscard]] std::string fixed_text(std::optional<double> value, int decimals);
/// Always with a sign, and never "-0.0".
[[nodiscard]] std::string signed_text(double value, int decimals);
/// "+9.6+/-11.8"
[[nodiscard]] std::string interval_text(double value, double error);
/// "812", "45.3k", "2.10M"
[[nodiscard]] std::string rounded_count(double count);
/// "45s", "12m 05s", "3h 20m", "2d 04h"
[[nodiscard]] std::string duration_text(double seconds);
/// "1 game", "2 games"
[[nodiscard]] std::string counted(std::int64_t count, std::string_view noun);

/// Rows of cells in aligned columns: `name_column` to the left, the others to the right.
[[nodiscard]] Lines aligned(const std::vector<Lines>& rows, std::size_t name_column);

/// Never in exponent form, which neither PGN nor a shell script reads.
[[nodiscard]] std::string plain_number(double value);
/// A number in its shortest exact form, with at least one decimal: "1.0", "0.02".
[[nodiscard]] std::string decimal(double value);

}  // namespace assay::runner
