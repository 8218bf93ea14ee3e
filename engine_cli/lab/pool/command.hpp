#pragma once

#include "lab/command.hpp"

namespace assay::lab {

[[nodiscard]] Command pool_command();

}  // namespace assay::lab
