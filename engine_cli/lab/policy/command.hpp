#pragma once

#include "lab/command/flags.hpp"

namespace assay::lab {

[[nodiscard]] Command policy_command();

}  // namespace assay::lab
