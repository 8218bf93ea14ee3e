#pragma once

#include "lab/command/flags.hpp"

namespace assay::lab {

[[nodiscard]] Command pool_command();

}  // namespace assay::lab
