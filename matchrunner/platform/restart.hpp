#pragma once

namespace assay::runner::platform {

/// Starts the program anew in this process, with a variable that a library reads before `main`. It returns, and the
/// program goes on as it is, if the variable is set already or the restart fails.
void restart_with_variable(const char* name, const char* value, char** argv);

}  // namespace assay::runner::platform
