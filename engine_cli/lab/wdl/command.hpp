#pragma once

#include "lab/command/flags.hpp"

namespace assay::lab {

[[nodiscard]] Command wdl_command();

}  // namespace assay::lab
