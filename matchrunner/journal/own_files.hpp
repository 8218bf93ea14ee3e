#pragma once

#include <filesystem>
#include <string_view>

namespace assay::runner {

inline constexpr std::string_view settings_file_name = "matchrunner.ini";

/// Tells the index.html of `matchrunner runs` from a user's own.
inline constexpr std::string_view index_first_line = "<!DOCTYPE html><!-- Written by matchrunner runs. -->";

[[nodiscard]] bool is_index_of_runs(const std::filesystem::path& path);

}  // namespace assay::runner
