#include "journal/stamps.hpp"

#include <fmt/format.h>

#include "notation/content_hash.hpp"
#include "platform/files.hpp"

namespace assay::runner {

FileStamp stamp_file(const std::filesystem::path& path) {
    ContentHash hash;
    read_blocks(path, [&hash](std::string_view block) { hash.add(block); });
    return {path.string(), hash.text()};
}

void check_engine_files(const RunConfig& config, std::string_view complaint) {
    for (const Entrant& engine : config.engines) {
        for (const FileStamp& file : engine.files) {
            if (stamp_file(file.path).hash != file.hash) {
                throw std::runtime_error(fmt::format("{} ({}) {}", file.path, engine.spec.name, complaint));
            }
        }
    }
}

bool enter_working_folder(const RunConfig& config) {
    std::error_code error;
    if (!config.working_folder || std::filesystem::equivalent(*config.working_folder, ".", error)) return false;
    std::filesystem::current_path(*config.working_folder, error);
    return !error;
}

}  // namespace assay::runner
