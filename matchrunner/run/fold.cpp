#include "run/fold.hpp"

#include <fmt/format.h>

namespace assay::runner {

void Fold::add(GameRecord record, const std::function<void(Unit)>& on_scored) {
    order_.add(std::move(record));
    while (!standings_.stop()) {
        const std::vector<GameRecord> unit = order_.take_unit();
        if (unit.empty()) return;
        standings_.add(unit);
        if (on_scored) on_scored(unit);
    }
}

RunSetup stored_setup(const std::filesystem::path& folder) {
    const JournalReader reader(folder);
    try {
        return setup_from(reader.header());
    } catch (const std::exception& error) {
        throw std::runtime_error(fmt::format("{}:1: {}", journal_path(folder).string(), error.what()));
    }
}

}  // namespace assay::runner
