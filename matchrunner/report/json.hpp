#pragma once

#include <nlohmann/json.hpp>
#include <optional>

#include "report/summary.hpp"

namespace assay::runner {

inline constexpr int result_version = 1;

/// Null for nothing. An infinite number is written as null too.
template <typename Value>
[[nodiscard]] Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

/// Games, wins, draws, losses, pairs, score and Elo.
[[nodiscard]] Json tally_json(const Tally& tally, StatisticalModel model);

[[nodiscard]] Json sprt_json(const Sprt& sprt, double llr);

/// The content of result.json and of the `summary` event.
[[nodiscard]] Json result_json(const Summary& summary);

/// The `game` event.
[[nodiscard]] Json game_json(const GameRecord& record, const RunConfig& config);

}  // namespace assay::runner
