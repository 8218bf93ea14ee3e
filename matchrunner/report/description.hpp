#pragma once

#include <string>

#include "model/run_config.hpp"
#include "support/text.hpp"

namespace assay::runner {

/// What a run compares: "my-idea against main". An engine that has only a default name is called by its branch, or
/// its commit, or what the user typed for it.
[[nodiscard]] std::string title_of(const RunConfig& config);

/// "1a2b3c4", and a "+" if the files were not that commit's. Empty unless it was built from git.
[[nodiscard]] std::string short_commit(const Entrant& engine);
/// Empty if it has none of that name.
[[nodiscard]] std::string fact_of(const Entrant& engine, const std::string& name);

/// "16", or "16/64" if the engines differ.
[[nodiscard]] std::string hash_text(const RunConfig& config);
[[nodiscard]] std::string threads_text(const RunConfig& config);
/// The pool, the hash, the threads and the adjudication, a phrase each. Nothing for games read from a PGN.
[[nodiscard]] Lines conditions_of(const RunConfig& config);

}  // namespace assay::runner
