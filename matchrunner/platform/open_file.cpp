#include "platform/open_file.hpp"

#include <fmt/format.h>

#include "platform/file_calls.hpp"
#include "platform/paths.hpp"

namespace assay::runner {
namespace {

template <typename Outcome>
Outcome checked(std::string_view action, const std::string& name, Outcome outcome) {
    if (outcome) return outcome;
    const std::error_code cause = platform::last_error();
    throw std::system_error(cause, std::string(action) + name);
}

}  // namespace

OpenFile::OpenFile(const std::filesystem::path& path) : name_(path.string()) {
    descriptor_ = checked("cannot read ", name_, platform::open_file(path, platform::Access::read));
}

OpenFile OpenFile::temporary() {
    return temporary_in(platform::temporary_folder().string(),
                        fmt::format(" (set {} to use another folder)", platform::temporary_variable()));
}

OpenFile OpenFile::temporary_in(const std::string& folder, std::string_view advice) {
    OpenFile file;
    file.name_ = "a temporary file in " + folder + std::string(advice);
    file.descriptor_ = checked("cannot create ", file.name_, platform::open_temporary(folder));
    return file;
}

std::size_t OpenFile::read(char* buffer, std::size_t size) {
    return *checked("cannot read ", name_, platform::read_some(descriptor_, {buffer, size}));
}

std::size_t OpenFile::read_at(std::uint64_t offset, char* buffer, std::size_t size) const {
    return *checked("cannot read ", name_, platform::read_some_at(descriptor_, offset, {buffer, size}));
}

void OpenFile::append(std::string_view bytes) {
    while (!bytes.empty())
        bytes.remove_prefix(*checked("cannot write ", name_, platform::append_some(descriptor_, bytes)));
}

bool OpenFile::is_regular() const {
    return checked("cannot read ", name_, platform::status_of(descriptor_))->is_regular;
}

std::uint64_t OpenFile::size() const {
    return checked("cannot read ", name_, platform::status_of(descriptor_))->size;
}

}  // namespace assay::runner
