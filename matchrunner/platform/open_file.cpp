#include "platform/open_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>
#include <utility>

namespace assay::runner {
namespace {

template <typename Call>
std::size_t checked(std::string_view action, const std::string& name, Call call) {
    for (;;) {
        const auto result = call();
        if (result >= 0) return static_cast<std::size_t>(result);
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

OpenFile::OpenFile(const std::filesystem::path& path) : OpenFile(-1, path.string()) {
    checked("cannot read ", name_, [this] { return descriptor_ = open(name_.c_str(), O_RDONLY | O_CLOEXEC); });
}

OpenFile::OpenFile(int descriptor, std::string name) : descriptor_(descriptor), name_(std::move(name)) {}

OpenFile OpenFile::temporary() {
    // /tmp often lives in memory, which is what this file is meant to spare.
    const char* chosen = std::getenv("TMPDIR");
    const std::string folder = chosen && *chosen ? chosen : access("/var/tmp", W_OK) == 0 ? "/var/tmp" : "/tmp";
    OpenFile file(-1, "a temporary file in " + folder + " (set TMPDIR to use another folder)");
    std::string path = folder + "/matchrunner-XXXXXX";
    checked("cannot create ", file.name_, [&] { return file.descriptor_ = mkostemp(path.data(), O_CLOEXEC); });
    unlink(path.c_str());
    return file;
}

OpenFile::OpenFile(OpenFile&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)), name_(std::move(other.name_)) {}

OpenFile& OpenFile::operator=(OpenFile&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    std::swap(name_, other.name_);
    return *this;
}

OpenFile::~OpenFile() {
    if (descriptor_ >= 0) close(descriptor_);
}

std::size_t OpenFile::read(char* buffer, std::size_t size) {
    return checked("cannot read ", name_, [&] { return ::read(descriptor_, buffer, size); });
}

std::size_t OpenFile::read_at(std::uint64_t offset, char* buffer, std::size_t size) const {
    return checked("cannot read ", name_, [&] { return pread(descriptor_, buffer, size, static_cast<off_t>(offset)); });
}

void OpenFile::append(std::string_view bytes) {
    while (!bytes.empty()) {
        bytes.remove_prefix(
            checked("cannot write ", name_, [&] { return write(descriptor_, bytes.data(), bytes.size()); }));
    }
}

bool OpenFile::is_regular() const {
    return S_ISREG(status_of(descriptor_, name_).st_mode);
}

std::uint64_t OpenFile::size() const {
    return static_cast<std::uint64_t>(status_of(descriptor_, name_).st_size);
}

}  // namespace assay::runner
