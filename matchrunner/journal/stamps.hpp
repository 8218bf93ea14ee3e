#pragma once

#include <string_view>

#include "model/run_config.hpp"

namespace assay::runner {

/// Of the files that options named EvalFile point to, from an engine's working folder.
[[nodiscard]] std::vector<FileStamp> stamp_nets(std::span<const EngineOption> options, const std::string& folder);

/// Throws, with the file's name and then `complaint`, for an engine's file that no longer has its hash.
void check_engine_files(const RunConfig& config, std::string_view complaint);

/// Makes the folder where the run began the current one, if it is still there. Returns whether that is a change.
bool enter_working_folder(const RunConfig& config);

}  // namespace assay::runner
