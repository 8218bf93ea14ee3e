#include "platform/startup.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "platform/posix/extensions.hpp"

namespace assay::runner::platform {

void start_up(const char* invoked_as) {
    // The first files that the program opens would take the numbers of closed streams, and receive what it prints.
    // `open` gives the lowest free number.
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) {
        if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", O_RDWR);
    }
    if (invoked_as != nullptr) note_own_name(invoked_as);
}

}  // namespace assay::runner::platform
