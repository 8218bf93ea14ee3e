#pragma once

#include "lab/command.hpp"

namespace assay::lab {

[[nodiscard]] Command data_command();

}  // namespace assay::lab
