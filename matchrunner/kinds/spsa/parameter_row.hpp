#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace assay::runner {

/// The fields of a line, parted by tabs, semicolons or commas, or else by spaces. They come without their quotes,
/// and without the empty ones at either end.
[[nodiscard]] std::vector<std::string> parameter_fields(std::string_view line);

}  // namespace assay::runner
