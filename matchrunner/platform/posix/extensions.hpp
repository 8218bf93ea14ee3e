#pragma once

#include <sys/types.h>

#include <vector>

/// What Linux does by calls of its own, in linux/, and other systems as best they can, in portable/.
namespace assay::runner::platform {

/// A pipe whose ends are closed by exec.
[[nodiscard]] bool make_pipe(int* ends);

/// These two are safe between fork and exec. The first is false where each descriptor must be marked by itself.
[[nodiscard]] bool close_all_on_exec_from(int first);
void die_with_parent_thread();

/// A process, and its living descendants if the system lists them.
[[nodiscard]] std::vector<pid_t> family_of(pid_t ancestor);

/// For `own_executable`, while the working folder is still the one that the name is relative to.
void note_own_name(const char* invoked_as);

}  // namespace assay::runner::platform
