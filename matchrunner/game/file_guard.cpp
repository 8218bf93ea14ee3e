#include "game/file_guard.hpp"

#include <fmt/format.h>

namespace assay::runner {

FileChanged::FileChanged(std::string_view path, std::string_view engine, std::string_view what_happened)
    : std::runtime_error(fmt::format("{} ({}) {}; the run can be resumed once the file that it began with is back",
                                     path, engine, what_happened)) {}

bool FileGuard::check(std::span<const FileStamp> files, std::string_view engine) {
    bool was_touched = false;
    for (const FileStamp& file : files) {
        // The version comes first, so that a change during the reading shows at the next check.
        const std::optional<FileVersion> version = file_version(file.path);
        if (!version) throw FileChanged(file.path, engine, "has gone missing since the run began");
        auto known = readings_.find(file.path);
        if (known == readings_.end() || known->second.version != *version) {
            was_touched = was_touched || known != readings_.end();
            try {
                known = readings_.insert_or_assign(file.path, Reading{*version, stamp_file(file.path).hash}).first;
            } catch (const std::runtime_error&) {
                throw FileChanged(file.path, engine, "can no longer be read");
            }
        }
        if (known->second.hash != file.hash) throw FileChanged(file.path, engine, "has changed since the run began");
    }
    return was_touched;
}

}  // namespace assay::runner
