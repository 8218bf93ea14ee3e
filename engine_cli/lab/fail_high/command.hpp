#pragma once

#include "lab/command/flags.hpp"

namespace assay::lab {

[[nodiscard]] Command fail_high_command();

}  // namespace assay::lab
