#include "lab/command/output.hpp"

#include <cerrno>
#include <fstream>
#include <stdexcept>

#include "platform/interrupt_cleanup.hpp"

namespace assay::lab {
namespace {

void make_room_for(const std::filesystem::path& path) {
    if (std::filesystem::exists(path) && !std::filesystem::is_regular_file(path)) {
        throw std::runtime_error("cannot write " + path.string() + ": it is not a regular file");
    }
    if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path());
}

}  // namespace

void write_file(const std::filesystem::path& path, const std::function<void(runner::AppendFile&)>& write) {
    make_room_for(path);
    const runner::RemovedOnInterrupt draft(runner::draft_of(path));
    runner::replace_file(path, write);
}

void write_file(const std::filesystem::path& path, std::string_view content) {
    write_file(path, [content](runner::AppendFile& file) { file.append(content); });
}

void check_writable(const std::filesystem::path& path, std::span<const std::string> inputs) {
    for (const std::string& input : inputs) {
        std::error_code either_is_missing;
        if (std::filesystem::equivalent(path, input, either_is_missing)) {
            throw std::runtime_error("cannot write " + path.string() + ": it is also an input");
        }
    }
    make_room_for(path);
    const std::filesystem::path draft = runner::draft_of(path);
    if (!std::ofstream(draft)) throw runner::WriteError(path, errno);
    std::filesystem::remove(draft);
}

}  // namespace assay::lab
