#include "platform/windows/win32.hpp"

#include <fmt/format.h>

#include <boost/system/error_code.hpp>
#include <random>

#include "platform/file_calls.hpp"

namespace assay::runner::platform {

std::error_code last_error() {
    // MinGW's own system category takes the numbers for those of errno.
    return boost::system::error_code(static_cast<int>(::GetLastError()), boost::system::system_category());
}

void throw_last_error(const char* what) {
    const std::error_code cause = last_error();
    throw std::system_error(cause, what);
}

std::string random_name() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}", random(), random());
}

}  // namespace assay::runner::platform
