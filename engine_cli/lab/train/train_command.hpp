#pragma once

#include "lab/command.hpp"

namespace assay::lab {

[[nodiscard]] Command train_command();

}  // namespace assay::lab
