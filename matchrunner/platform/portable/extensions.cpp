#include "platform/posix/extensions.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <string_view>

#include "platform/paths.hpp"

namespace assay::runner::platform {
namespace {

std::filesystem::path& own_file() {
    static std::filesystem::path file;
    return file;
}

}  // namespace

bool make_pipe(int* ends) {
    // A fork between these calls does no harm, since a child marks all its descriptors itself.
    return ::pipe(ends) == 0 && ::fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           ::fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

bool close_all_on_exec_from(int /*first*/) {
    return false;
}

/// The guardian alone ends a child whose runner was killed.
void die_with_parent_thread() {}

std::vector<pid_t> family_of(pid_t ancestor) {
    return {ancestor};
}

/// Looks where the shell did.
void note_own_name(const char* invoked_as) {
    const bool is_bare = std::string_view(invoked_as).find('/') == std::string_view::npos;
    for (const std::filesystem::path& folder : is_bare ? program_folders() : std::vector<std::filesystem::path>(1)) {
        if (!program_at(folder / invoked_as)) continue;
        std::error_code unknown;
        own_file() = std::filesystem::canonical(folder / invoked_as, unknown);
        return;
    }
}

std::filesystem::path own_executable() {
    return own_file();
}

}  // namespace assay::runner::platform
