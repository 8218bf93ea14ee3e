#include "journal/stamps.hpp"

#include <fmt/format.h>

namespace assay::runner {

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
