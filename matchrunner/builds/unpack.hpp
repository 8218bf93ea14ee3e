#pragma once

#include <filesystem>
#include <string>

#include "builds/git.hpp"
#include "support/text.hpp"

namespace assay::runner {

/// Writes a tree's files and submodules into an empty folder, as a fresh clone would: by the tree's own
/// .gitattributes. Returns a sentence for each part that this machine does not have.
[[nodiscard]] Lines unpack_tree(const Git& git, const std::string& tree, const std::filesystem::path& folder);

}  // namespace assay::runner
