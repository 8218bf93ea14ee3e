#pragma once

#include <windows.h>

#include <string>

#include "platform/descriptor.hpp"

namespace assay::runner::platform {

/// Empty for either of the values by which Windows says that it has no handle to give.
[[nodiscard]] inline Descriptor owned(HANDLE handle) {
    return Descriptor(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

/// Throws std::system_error, with the cause of the last call's failure.
[[noreturn]] void throw_last_error(const char* what);

/// 16 random hexadecimal digits.
[[nodiscard]] std::string random_name();

/// The CPUs that `pin_thread` gave the calling thread, or 0. A child inherits those of the process, not of the thread.
[[nodiscard]] DWORD_PTR pinned_cpus();

}  // namespace assay::runner::platform
