#pragma once

#include <string>

#include "builds/git.hpp"

namespace assay::runner {

/// The hash of a scratch tree that holds the working tree as it is on disk, but for what git ignores and what runs
/// have written there. A submodule or nested clone is in it as a commit, which is a scratch one if it has changes.
[[nodiscard]] std::string snapshot_tree(const Git& git);

}  // namespace assay::runner
