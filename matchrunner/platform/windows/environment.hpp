#pragma once

#include <string>

#include "platform/child.hpp"

namespace assay::runner::platform {

/// The runner's variables with the command's changes, in the form that CreateProcessW takes.
[[nodiscard]] std::wstring environment_block(const Invocation& command);

}  // namespace assay::runner::platform
