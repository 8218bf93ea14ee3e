#pragma once

#include <filesystem>
#include <string_view>

#include "model/run_config.hpp"

namespace assay::runner {

[[nodiscard]] FileStamp stamp_file(const std::filesystem::path& path);

/// Throws, with the file's name and then `complaint`, for an engine's file that no longer has its hash.
void check_engine_files(const RunConfig& config, std::string_view complaint);

}  // namespace assay::runner
