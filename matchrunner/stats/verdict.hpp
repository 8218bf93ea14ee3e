#pragma once

#include <optional>
#include <string_view>

#include "stats/sprt.hpp"

namespace assay::runner {

enum class Verdict { pass, fail, inconclusive, invalid };

/// "PASS", "FAIL", "INCONCLUSIVE" or "INVALID".
[[nodiscard]] std::string_view to_string(Verdict verdict);

/// LOWER95 judges no fewer pairs than this, and no fewer than twice as many unpaired games.
inline constexpr int fewest_pairs_to_judge = 30;

[[nodiscard]] bool is_too_short_to_judge(const Tally& tally);
/// Every pair was tied or, without pairs, every game drawn.
[[nodiscard]] bool is_all_tied(const Tally& tally);

/// Too many faults outrank everything; then the SPRT decides, if there is one, and otherwise LOWER95.
[[nodiscard]] Verdict judge(const Tally& tally, StatisticalModel model, const std::optional<Sprt>& sprt,
                            bool too_many_faults);

}  // namespace assay::runner
