#pragma once

#include <nlohmann/json.hpp>
#include <optional>

#include "journal/codec.hpp"
#include "stats/elo.hpp"

namespace assay::runner {

/// Null for nothing. An infinite number is written as null too.
template <typename Value>
[[nodiscard]] Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

/// Games, wins, draws, losses, pairs, score and Elo.
[[nodiscard]] Json tally_json(const Tally& tally, StatisticalModel model);

}  // namespace assay::runner
