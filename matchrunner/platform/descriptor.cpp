#include "platform/descriptor.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

namespace assay::runner {

Descriptor::~Descriptor() {
    if (number_ >= 0) ::close(number_);
}

void reserve_standard_streams() {
    // `open` gives the lowest free number.
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) {
        if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", O_RDWR);
    }
}

std::uint64_t reserve_descriptors(std::uint64_t needed) {
    rlimit limit{};
    if (::getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= needed) return needed;
    limit.rlim_cur = needed;
    return ::setrlimit(RLIMIT_NOFILE, &limit) == 0 ? needed : std::min<std::uint64_t>(limit.rlim_max, needed - 1);
}

}  // namespace assay::runner
