#pragma once

#include "cli/fastchess/clause.hpp"

namespace assay::runner::fastchess {

/// What Cute Chess's engines.json says of the engine that `conf` names, as the settings that would say the same.
/// The file is in the current folder, or else in ~/.config/cutechess.
[[nodiscard]] std::vector<Setting> configured_engine(const Setting& conf);

}  // namespace assay::runner::fastchess
