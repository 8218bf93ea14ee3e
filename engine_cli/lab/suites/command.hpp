#pragma once

#include "lab/command/flags.hpp"

namespace assay::lab {

[[nodiscard]] Command suites_command();

}  // namespace assay::lab
