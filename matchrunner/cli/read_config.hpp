#pragma once

#include "run/start.hpp"
#include "support/arguments.hpp"

/// From flags to a run's configuration. Each reads only the flags that the command has.
namespace assay::runner {

inline constexpr double largest_elo = 1000;

/// The pools have no hashes yet.
[[nodiscard]] OpeningConfig read_openings(const Arguments& arguments);
[[nodiscard]] GameRules read_rules(const Arguments& arguments);
[[nodiscard]] SprtConfig read_sprt(const Arguments& arguments);
[[nodiscard]] ScoringConfig read_scoring(const Arguments& arguments);
/// --games, in whole units; 0 if it is not given and has no default.
[[nodiscard]] std::int64_t read_games(const Arguments& arguments, bool paired);

/// All but the engines, and what is special to the kind.
[[nodiscard]] RunConfig read_config(const Arguments& arguments, bool may_pair = true);
/// All of `match_flags()`, for two engines named as on the command line.
[[nodiscard]] RunConfig read_match_config(const Arguments& arguments, const std::string& head,
                                          const std::string& candidate);

/// Starts a run, as --out and --mpi say. Returns the exit status.
[[nodiscard]] int play(RunSetup setup, const Arguments& arguments, Console& console, InspectEngine inspect = {});

}  // namespace assay::runner
