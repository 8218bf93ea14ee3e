#pragma once

#include <filesystem>

namespace assay::runner {

/// The default pool: beside an installed runner, wherever its prefix is now, or else in the checkout it was built from.
[[nodiscard]] std::filesystem::path bundled_pool(bool chess960);

}  // namespace assay::runner
