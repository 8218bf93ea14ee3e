#pragma once

#include "run/play_options.hpp"
#include "support/arguments.hpp"

namespace assay::runner {

/// When --budget runs out. It is counted from the start of the program, so builds are part of it.
[[nodiscard]] Deadline read_deadline(const Arguments& arguments);

}  // namespace assay::runner
