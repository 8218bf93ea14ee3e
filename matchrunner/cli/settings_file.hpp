#pragma once

#include <filesystem>
#include <optional>

#include "support/arguments.hpp"
#include "support/ini_file.hpp"

namespace assay::runner {

/// The top of the git working tree around the current folder, if there is one.
[[nodiscard]] std::optional<std::filesystem::path> top_of_working_tree();

/// matchrunner.ini: in the current folder, or else at the top of the working tree.
[[nodiscard]] std::optional<std::filesystem::path> find_settings_file();

/// Throws, naming the line, for a key that no command takes.
[[nodiscard]] std::vector<IniSection> read_settings_file(const std::filesystem::path& path);

/// What a key comes to for a command that has the flag. Nothing if it turns the flag off. Paths are taken from
/// `folder`.
[[nodiscard]] std::vector<Setting> settings_from(const IniEntry& entry, const Flag& flag,
                                                 const std::filesystem::path& folder);

}  // namespace assay::runner
