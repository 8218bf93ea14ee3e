#include "platform/restart.hpp"

#include <unistd.h>

#include <cstdlib>

#include "platform/paths.hpp"

namespace assay::runner::platform {

void restart_with_variable(const char* name, const char* value, char** argv) {
    if (std::getenv(name) == nullptr && ::setenv(name, value, 1) == 0) ::execv(own_executable().c_str(), argv);
}

}  // namespace assay::runner::platform
