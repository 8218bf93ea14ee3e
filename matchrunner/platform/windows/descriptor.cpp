#include "platform/descriptor.hpp"

#include <windows.h>

namespace assay::runner {

Descriptor::~Descriptor() {
    if (*this) ::CloseHandle(handle_);
}

std::uint64_t reserve_descriptors(std::uint64_t needed) {
    return needed;  // A process may have millions of handles.
}

}  // namespace assay::runner
