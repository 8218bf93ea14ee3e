#pragma once

#include <ctime>
#include <optional>

namespace assay::runner::platform {

/// In the user's time zone. Empty for a time beyond the calendar.
[[nodiscard]] inline std::optional<std::tm> local_time(std::time_t time) {
    std::tm parts{};
    return ::localtime_r(&time, &parts) != nullptr ? std::optional(parts) : std::nullopt;
}

}  // namespace assay::runner::platform
