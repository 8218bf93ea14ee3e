#pragma once

#include <map>
#include <optional>

#include "kinds/screen/deal.hpp"

namespace assay::runner {

/// Finds the change that makes the engine fault. A harmless one is on the faulting side half the time, by the luck of
/// the deal; the guilty one is always there.
class Blame {
public:
    /// Among this many changes, a harmless one is blamed in at most one screen of a thousand.
    explicit Blame(int changes_at_once) : threshold_(1000.0 * changes_at_once) {}

    /// `faults` are the games that each side faulted in.
    void add(const Deal& deal, std::array<int, 2> faults);
    /// The change that the faults now point to, if any. From then on it accounts for every fault that it was on in.
    [[nodiscard]] std::optional<int> convict();

    /// It was on in each of several faults, so it must not pass before more games have cleared or convicted it.
    [[nodiscard]] bool suspects(int change) const;
    /// The faulted games that no convicted change accounts for.
    [[nodiscard]] std::int64_t unexplained() const;
    /// The changes that were on in all of those.
    [[nodiscard]] ChangeSet on_in_every_fault() const;

private:
    struct Incident {
        ChangeSet on;
        /// The changes that only this side had, and only its opponent. Empty if both faulted, which points to nothing.
        std::array<ChangeSet, 2> evidence;
        int games = 0;
    };
    struct Presence {
        int on = 0;
        int off = 0;
    };

    void count(const Incident& incident);
    [[nodiscard]] bool is_explained(const ChangeSet& on) const;

    double threshold_;
    ChangeSet convicted_;
    std::vector<Incident> unexplained_;
    std::map<int, Presence> presence_;
};

}  // namespace assay::runner
