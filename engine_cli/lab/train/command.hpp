#pragma once

#include "lab/command/flags.hpp"

namespace assay::lab {

[[nodiscard]] Command train_command();

}  // namespace assay::lab
