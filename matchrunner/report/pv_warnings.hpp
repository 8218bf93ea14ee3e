#pragma once

#include <map>

#include "model/game_record.hpp"
#include "model/run_config.hpp"
#include "support/text.hpp"

namespace assay::runner {

/// Tells of flawed PVs: once for each engine and kind, and with a count at the end.
class PvWarnings {
public:
    explicit PvWarnings(const RunConfig& config) : config_(config) {}

    /// Counts the game's flaws, and returns a warning for each that is its engine's first of the kind.
    Lines add(const GameRecord& record);
    /// A line for each engine that had any.
    [[nodiscard]] Lines counts() const;

private:
    const RunConfig& config_;
    std::map<int, std::map<std::string_view, std::int64_t>> searches_;  ///< By engine, then by kind.
};

}  // namespace assay::runner
