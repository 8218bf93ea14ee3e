#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "model/game_record.hpp"
#include "stats/search_statistics.hpp"
#include "stats/tally.hpp"

namespace assay::runner {

/// An evenly spaced sample of a sequence of unknown length, from its first item on: at most `Most` of them.
template <typename Item, std::size_t Most>
class EvenSample {
public:
    /// `make` is called only for an item that is kept.
    template <typename Make>
    void offer(Make make) {
        if (offered_++ % stride_ != 0) return;
        if (items_.size() == Most) {
            for (std::size_t i = 1; i < Most / 2; ++i) items_[i] = std::move(items_[2 * i]);
            items_.resize(Most / 2);
            stride_ *= 2;
        }
        items_.push_back(make());
    }

    [[nodiscard]] const std::vector<Item>& items() const { return items_; }

private:
    static_assert(Most % 2 == 0);

    std::vector<Item> items_;
    std::uint64_t offered_ = 0;
    std::uint64_t stride_ = 1;
};

inline constexpr std::array<std::string_view, 4> phase_names{"Opening", "Middle", "Ending", "Late ending"};

/// What report.html shows of a run beyond its totals, in memory that does not grow with the games.
class History {
public:
    static constexpr std::size_t most_faults = 10;

    using ByPhase = std::array<SearchStatistics, phase_names.size()>;

    explicit History(std::size_t engines) : phases_(engines) {}

    /// Takes games that are scored together. `tally` is their matchup's with them added, or null if they do not count.
    void add(std::span<const GameRecord> unit, const Tally* tally);

    /// The tally as it grew. It means something only in a run of one matchup.
    [[nodiscard]] const std::vector<Tally>& tallies() const { return tallies_.items(); }
    [[nodiscard]] const ByPhase& phases(std::size_t engine) const { return phases_[engine]; }
    /// The first few.
    [[nodiscard]] const std::vector<GameRecord>& faults() const { return faults_; }
    /// In order: some from throughout the run, the last, and the faults.
    [[nodiscard]] std::vector<const GameRecord*> games() const;

private:
    void add_searches(const GameRecord& record);

    EvenSample<Tally, 400> tallies_;
    std::vector<ByPhase> phases_;
    EvenSample<std::vector<GameRecord>, 12> units_;
    std::vector<GameRecord> last_unit_;
    std::vector<GameRecord> faults_;
};

}  // namespace assay::runner
