#include "journal/stamps.hpp"

#include <fmt/format.h>

#include "notation/text.hpp"
#include "support/small_file.hpp"

namespace assay::runner {

std::vector<FileStamp> stamp_nets(std::span<const EngineOption> options, const std::string& folder) {
    std::vector<FileStamp> nets;
    for (const EngineOption& option : options) {
        const std::filesystem::path net = std::filesystem::path(folder) / option.value;
        std::error_code unreachable;
        if (equal_ignoring_case(option.name, "EvalFile") && std::filesystem::is_regular_file(net, unreachable)) {
            nets.push_back(stamp_file(absolute_path(net)));
        }
    }
    return nets;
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
