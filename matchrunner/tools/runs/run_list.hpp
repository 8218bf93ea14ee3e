#pragma once

#include <filesystem>

#include "report/console.hpp"

namespace assay::runner {

/// Prints a line or an event for each run below the folder, and writes index.html there.
void list_runs(const std::filesystem::path& folder, Console& console);

}  // namespace assay::runner
