#pragma once

#include <filesystem>

#include "model/engine_spec.hpp"

namespace assay::runner {

/// What an engine's .json file says. The command is left as written, and the folder is made absolute.
[[nodiscard]] EngineSpec read_engine_file(const std::filesystem::path& path);

}  // namespace assay::runner
