#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "model/engine_spec.hpp"
#include "support/arguments.hpp"

namespace assay::runner {

/// A relative path is looked for in each of `homes`. So is a bare name, and then on PATH.
[[nodiscard]] std::string find_program(const std::string& command, const std::vector<std::filesystem::path>& homes);

/// An engine from a path, a name on PATH or a .json file, with whichever of `engine_flags()` the command has.
/// `own_options` names a further flag of options for this engine alone. Unless a file names it, it has no name yet.
[[nodiscard]] EngineSpec read_engine(const std::string& operand, const Arguments& arguments,
                                     std::string_view own_options = {});

/// An engine for each operand, each with a name of its own: its file's, numbered if it is taken.
[[nodiscard]] std::vector<EngineSpec> read_engines(const Arguments& arguments);
[[nodiscard]] std::vector<EngineSpec> read_engines(const std::vector<std::string>& operands,
                                                   const Arguments& arguments);

}  // namespace assay::runner
