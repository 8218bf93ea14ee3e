#include "results/history.hpp"

#include <algorithm>

#include "journal/positions.hpp"
#include "results/totals.hpp"

namespace assay::runner {
namespace {

/// By the pieces left, counting 1 for a minor, 2 for a rook and 4 for a queen: 24 at the start.
std::size_t phase_index(const Position& position) {
    using enum PieceType;
    const int material = count(position.pieces(knight) | position.pieces(bishop)) + 2 * count(position.pieces(rook)) +
                         4 * count(position.pieces(queen));
    return (material < 22) + (material < 13) + (material < 5);
}

}  // namespace

void History::add(std::span<const GameRecord> unit, const Tally* tally) {
    last_unit_.assign(unit.begin(), unit.end());
    units_.offer([this] { return last_unit_; });
    if (tally) tallies_.offer([tally] { return *tally; });
    for (const GameRecord& record : unit) {
        if (tally) add_searches(record);
        if (std::holds_alternative<Fault>(record.ending) && faults_.size() < most_faults) faults_.push_back(record);
    }
}

void History::add_searches(const GameRecord& record) {
    Position position = position_after(record.start);
    for (const MoveRecord& move : record.moves) {
        ByPhase& phases = phases_[record.engines[index_of(position.side_to_move())]];
        phases[phase_index(position)].add_move(search_sample(move));
        position.play(move.move);
    }
}

std::vector<const GameRecord*> History::games() const {
    std::vector<const GameRecord*> games;
    const auto include = [&games](const std::vector<GameRecord>& records) {
        for (const GameRecord& record : records) games.push_back(&record);
    };
    std::ranges::for_each(units_.items(), include);
    include(last_unit_);
    include(faults_);
    std::ranges::sort(games, {}, &GameRecord::number);
    games.erase(std::ranges::unique(games, {}, &GameRecord::number).begin(), games.end());
    return games;
}

}  // namespace assay::runner
