#include "journal/game_order.hpp"

namespace assay::runner {

void GameOrder::add(GameRecord record) {
    const std::int64_t number = record.number;
    if (!has(number)) waiting_.emplace(number, std::move(record));
}

std::vector<GameRecord> GameOrder::take_unit() {
    for (int game = 0; game < unit_size_; ++game) {
        if (!waiting_.contains(taken_ + game)) return {};
    }
    std::vector<GameRecord> unit;
    unit.reserve(unit_size_);
    while (std::ssize(unit) < unit_size_) unit.push_back(std::move(waiting_.extract(taken_++).mapped()));
    return unit;
}

}  // namespace assay::runner
