#include "run/fold.hpp"

#include <fmt/format.h>

namespace assay::runner {

void Fold::add(GameRecord record, const std::function<void(Unit)>& on_scored) {
    order_.add(std::move(record));
    score_ready_units(on_scored);
}

std::uint64_t Fold::add_journal(const std::filesystem::path& folder, const std::function<void(Unit)>& on_scored) {
    return order_.add_journal(folder, [&] { score_ready_units(on_scored); });
}

void Fold::score_ready_units(const std::function<void(Unit)>& on_scored) {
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
