#pragma once

#include "support/command.hpp"

/// The flags that several commands share, so that each means the same everywhere. `FlagGroup::only` picks from them.
namespace assay::runner {

[[nodiscard]] FlagGroup limit_flags();
[[nodiscard]] FlagGroup engine_flags();
[[nodiscard]] FlagGroup opening_flags();
[[nodiscard]] FlagGroup game_flags();
[[nodiscard]] FlagGroup run_flags();
[[nodiscard]] FlagGroup output_flags();
/// For a run of pairs: how they are played and scored.
[[nodiscard]] FlagGroup pair_flags();
[[nodiscard]] FlagGroup verdict_flags();
[[nodiscard]] FlagGroup rating_flags();
[[nodiscard]] FlagGroup build_flags();

/// All that a match takes.
[[nodiscard]] std::vector<FlagGroup> match_flags();

}  // namespace assay::runner
