#pragma once

#include "lab/command.hpp"

namespace assay::lab {

[[nodiscard]] Command speed_command();

}  // namespace assay::lab
