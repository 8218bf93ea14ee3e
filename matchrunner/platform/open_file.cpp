#include "platform/open_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace assay::runner {
namespace {

template <typename Call>
auto checked(std::string_view action, const std::string& name, Call call) {
    for (;;) {
        const auto result = call();
        if (result >= 0) return result;
        const int cause = errno;
        if (cause != EINTR) throw std::system_error(cause, std::generic_category(), std::string(action) + name);
    }
}

struct stat status_of(int descriptor, const std::string& name) {
    struct stat status{};
    checked("cannot read ", name, [&] { return fstat(descriptor, &status); });
    return status;
}

}  // namespace

OpenFile::OpenFile(const std::filesystem::path& path) : name_(path.string()) {
    descriptor_ =
        Descriptor(checked("cannot read ", name_, [this] { return open(name_.c_str(), O_RDONLY | O_CLOEXEC); }));
}

OpenFile OpenFile::temporary() {
    // /tmp often lives in memory, which is what this file is meant to spare.
    const char* chosen = std::getenv("TMPDIR");
    const std::string folder = chosen && *chosen ? chosen : access("/var/tmp", W_OK) == 0 ? "/var/tmp" : "/tmp";
    return temporary_in(folder, " (set TMPDIR to use another folder)");
}

OpenFile OpenFile::temporary_in(const std::string& folder, std::string_view advice) {
    OpenFile file;
    file.name_ = "a temporary file in " + folder + std::string(advice);
    std::string path = folder + "/matchrunner-XXXXXX";
    file.descriptor_ =
        Descriptor(checked("cannot create ", file.name_, [&] { return mkostemp(path.data(), O_CLOEXEC); }));
    unlink(path.c_str());
    return file;
}

std::size_t OpenFile::read(char* buffer, std::size_t size) {
    return checked("cannot read ", name_, [&] { return ::read(descriptor_.get(), buffer, size); });
}

std::size_t OpenFile::read_at(std::uint64_t offset, char* buffer, std::size_t size) const {
    return checked("cannot read ", name_,
                   [&] { return pread(descriptor_.get(), buffer, size, static_cast<off_t>(offset)); });
}

void OpenFile::append(std::string_view bytes) {
    while (!bytes.empty()) {
        bytes.remove_prefix(
            checked("cannot write ", name_, [&] { return write(descriptor_.get(), bytes.data(), bytes.size()); }));
    }
}

bool OpenFile::is_regular() const {
    return S_ISREG(status_of(descriptor_.get(), name_).st_mode);
}

std::uint64_t OpenFile::size() const {
    return static_cast<std::uint64_t>(status_of(descriptor_.get(), name_).st_size);
}

}  // namespace assay::runner
