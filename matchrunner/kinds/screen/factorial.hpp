#pragma once

#include <deque>

#include "kinds/screen/blame.hpp"
#include "stats/sprt.hpp"

namespace assay::runner {

/// One change's SPRT.
struct Trial {
    enum class Stage {
        waiting,
        live,
        passed,
        failed,
        capped,
        invalid,
        superseded,  ///< It passed, and then an alternative passed against it.
    };

    Stage stage = Stage::waiting;
    Sprt sprt;
    /// Of the side that had the change.
    Tally tally{};
    double llr = 0;
    ChangeSet against{};  ///< The alternatives that had passed before it, and that its opponent kept.
    std::string flaw{};   ///< Why it is invalid.
};

/// A change of this size adds noise to the others' samples, and shrinks their Elo.
inline constexpr double large_change_elo = 50;

/// A two-level factorial experiment, folded over: each live change goes to one side of a pair, at random, and takes
/// the pair's score as its own sample. The others were dealt independently, so they add noise but no bias.
class Factorial {
public:
    /// Keeps a reference to the settings.
    Factorial(const Screen& screen, StatisticalModel model, std::uint64_t seed);

    /// Takes the next pair: the second side's points, none if it is not scored, and each side's faulted games.
    void add(std::span<const Points> points, std::array<int, 2> faults);

    [[nodiscard]] std::int64_t pairs() const { return pairs_; }
    [[nodiscard]] bool has_dealt(std::int64_t pair) const { return pair < pairs_ + std::ssize(deals_); }
    /// Of a pair that has been dealt, and not yet added.
    [[nodiscard]] const Deal& deal(std::int64_t pair) const { return deals_.at(pair - pairs_); }

    [[nodiscard]] const std::vector<Trial>& trials() const { return trials_; }
    [[nodiscard]] const ChangeSet& live() const { return live_; }
    [[nodiscard]] const ChangeSet& waiting() const { return waiting_; }
    [[nodiscard]] const ChangeSet& winners() const { return winners_; }
    /// The changes that have left, in the order in which they did.
    [[nodiscard]] const std::vector<int>& concluded() const { return concluded_; }
    [[nodiscard]] bool is_over() const { return live_.empty() && waiting_.empty(); }
    [[nodiscard]] const Blame& blame() const { return blame_; }
    [[nodiscard]] bool is_large(int change) const;

private:
    void add_sample(int change, Points first, Points second);
    void conclude(int change, Trial::Stage stage);
    void deal_next();
    void admit(std::int64_t pair);
    [[nodiscard]] ChangeSet next_in_line(std::int64_t pair) const;
    [[nodiscard]] bool may_be_live_together(int one, int other) const;
    [[nodiscard]] bool is_worth_redesigning() const;

    const Screen& screen_;
    StatisticalModel model_;
    std::uint64_t seed_;
    std::vector<Trial> trials_;
    ChangeSet waiting_;
    ChangeSet live_;
    ChangeSet winners_;
    std::vector<int> concluded_;
    Blame blame_;

    std::shared_ptr<const BranchDesign> design_;
    bool design_does_harm_ = false;
    std::int64_t pairs_waited_ = 0;  ///< Summed over the branches that only a new design keeps out.

    std::int64_t pairs_ = 0;
    std::deque<Deal> deals_;  ///< Of the next `lag` pairs.
};

}  // namespace assay::runner
