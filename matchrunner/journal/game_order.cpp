#include "journal/game_order.hpp"

namespace assay::runner {

void GameOrder::add(GameRecord record) {
    const std::int64_t number = record.number;
    if (!has(number)) waiting_.emplace(number, std::move(record));
}

std::uint64_t GameOrder::add_journal(const std::filesystem::path& folder, const std::function<void()>& on_added) {
    constexpr std::int64_t longest_wait_in_memory = 64;
    JournalReader reader(folder);
    folder_ = folder;
    const std::uint64_t first_game = reader.sound_size();
    std::uint64_t offset = first_game;
    for (; std::optional<GameRecord> record = reader.next(); offset = reader.sound_size()) {
        if (record->number - taken_ < longest_wait_in_memory) {
            add(std::move(*record));
        } else {
            offsets_.emplace(record->number, offset - first_game);
        }
        on_added();
    }
    return offset;
}

GameRecord GameOrder::stored_game(std::uint64_t offset) const {
    // The journal is not kept open: Windows could then not replace it when its first line changes.
    JournalReader reader(folder_);
    return reader.at(reader.sound_size() + offset);
}

std::vector<GameRecord> GameOrder::take_unit() {
    for (int game = 0; game < unit_size_; ++game) {
        if (!has(taken_ + game)) return {};
    }
    std::vector<GameRecord> unit;
    unit.reserve(unit_size_);
    for (; std::ssize(unit) < unit_size_; ++taken_) {
        const auto offset = offsets_.extract(taken_);
        unit.push_back(offset ? stored_game(offset.mapped()) : std::move(waiting_.extract(taken_).mapped()));
    }
    return unit;
}

}  // namespace assay::runner
