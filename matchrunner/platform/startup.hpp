#pragma once

namespace assay::runner::platform {

/// The first thing that a program does. It makes the standard streams fit for use, and notes `argv[0]` for
/// `own_executable`.
void start_up(const char* invoked_as);

}  // namespace assay::runner::platform
