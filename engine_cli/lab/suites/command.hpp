#pragma once

#include "lab/command.hpp"

namespace assay::lab {

[[nodiscard]] Command suites_command();

}  // namespace assay::lab
