#pragma once

#include <filesystem>

#include "kinds/screen/settings.hpp"
#include "support/arguments.hpp"

namespace assay::runner {

/// What a screen takes, and `resume` can add to one.
[[nodiscard]] FlagGroup change_flags();

/// From --try, --branch, --bounds and --cap: changes that the screen does not have yet, each with a name of its own.
/// Files are looked for from `folder`, and a change without bounds of its own gets `sprt`.
[[nodiscard]] std::vector<Change> read_changes(const Arguments& arguments, const std::filesystem::path& folder,
                                               const Screen& screen, const SprtConfig& sprt);

}  // namespace assay::runner
