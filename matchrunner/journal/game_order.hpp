#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "journal/journal.hpp"

namespace assay::runner {

/// Takes games in the order they finish, and gives them back in the order they are scored, a whole unit at a time.
class GameOrder {
public:
    explicit GameOrder(int unit_size) : unit_size_(unit_size) {}

    /// A game that it has had before is ignored.
    void add(GameRecord record);
    /// Takes in a journal's games, calling `on_added` after each, and returns the bytes of its sound lines. A game far
    /// ahead of its turn is read again when that comes, since after a deleted line all the others are.
    std::uint64_t add_journal(const std::filesystem::path& folder, const std::function<void()>& on_added);
    /// The next pair or single game; empty until all of it has come.
    [[nodiscard]] std::vector<GameRecord> take_unit();

    [[nodiscard]] bool has(std::int64_t number) const {
        return number < taken_ || waiting_.contains(number) || offsets_.contains(number);
    }
    /// The number of the first game not yet given back.
    [[nodiscard]] std::int64_t taken() const { return taken_; }

private:
    [[nodiscard]] GameRecord stored_game(std::uint64_t offset) const;

    int unit_size_;
    std::int64_t taken_ = 0;
    std::map<std::int64_t, GameRecord> waiting_;
    std::filesystem::path folder_;
    std::map<std::int64_t, std::uint64_t> offsets_;  ///< Of the games that wait in the journal, after its first line.
};

}  // namespace assay::runner
