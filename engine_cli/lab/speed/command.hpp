#pragma once

#include "lab/command/flags.hpp"

namespace assay::lab {

[[nodiscard]] Command speed_command();

}  // namespace assay::lab
