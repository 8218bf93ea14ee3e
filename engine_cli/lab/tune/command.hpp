#pragma once

#include "lab/command/flags.hpp"

namespace assay::lab {

[[nodiscard]] Command tune_command();

}  // namespace assay::lab
