#pragma once

#include "model/run_config.hpp"
#include "support/arguments.hpp"

/// From flags to a run's configuration. Each reads only the flags that the command has.
namespace assay::runner {

/// The pools have no hashes yet.
[[nodiscard]] OpeningConfig read_openings(const Arguments& arguments);
[[nodiscard]] GameRules read_rules(const Arguments& arguments);
[[nodiscard]] ScoringConfig read_scoring(const Arguments& arguments);
/// --games, in whole units.
[[nodiscard]] std::int64_t read_games(const Arguments& arguments, bool paired);
/// --anchor, which must name one of the run's engines.
void read_anchor(const Arguments& arguments, RunConfig& config);

/// All but the engines, and what is special to the kind.
[[nodiscard]] RunConfig read_config(RunKind kind, const Arguments& arguments);
/// All of `match_flags()`, for two engines named as on the command line.
[[nodiscard]] RunConfig read_match_config(const Arguments& arguments, const std::string& head,
                                          const std::string& candidate);

[[nodiscard]] Entrant make_entrant(EngineSpec spec, const Limits& limits);

}  // namespace assay::runner
