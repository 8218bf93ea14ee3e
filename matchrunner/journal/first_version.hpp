#pragma once

#include <nlohmann/json_fwd.hpp>

namespace assay::runner {

/// Whether a runner that knows only version 1 of the journal would heed every setting in a header's `config`. It passes
/// over members that it does not know, and would resume such a run under other rules.
[[nodiscard]] bool fits_first_version(const nlohmann::json& config);

}  // namespace assay::runner
