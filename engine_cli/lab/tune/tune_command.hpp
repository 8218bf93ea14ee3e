#pragma once

#include "lab/command.hpp"

namespace assay::lab {

[[nodiscard]] Command tune_command();

}  // namespace assay::lab
