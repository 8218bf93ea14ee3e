#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace assay::runner {

/// The name that `typed` is most likely a slip for, if any is near enough.
[[nodiscard]] std::optional<std::string> closest_name(std::string_view typed, std::span<const std::string> names);

}  // namespace assay::runner
