#pragma once

#include "lab/command/flags.hpp"

namespace assay::lab {

[[nodiscard]] Command export_command();

}  // namespace assay::lab
