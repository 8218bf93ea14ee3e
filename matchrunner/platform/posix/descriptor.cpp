#include "platform/descriptor.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

namespace assay::runner {

Descriptor::~Descriptor() {
    if (*this) ::close(handle_);
}

std::uint64_t reserve_descriptors(std::uint64_t needed) {
    rlimit limit{};
    if (::getrlimit(RLIMIT_NOFILE, &limit) != 0 || std::cmp_greater_equal(limit.rlim_cur, needed)) return needed;
    limit.rlim_cur = needed;
    return ::setrlimit(RLIMIT_NOFILE, &limit) == 0 ? needed : std::min<std::uint64_t>(limit.rlim_max, needed - 1);
}

}  // namespace assay::runner
