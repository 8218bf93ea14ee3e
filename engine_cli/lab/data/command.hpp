#pragma once

#include "lab/command/flags.hpp"

namespace assay::lab {

[[nodiscard]] Command data_command();

}  // namespace assay::lab
