#pragma once

#include <ctime>
#include <optional>
#include <string>

namespace assay::runner::platform {

/// In the user's time zone, and in the format of `strftime`. Empty for a time beyond the calendar.
[[nodiscard]] std::optional<std::string> local_time(std::time_t time, const char* format);

}  // namespace assay::runner::platform
