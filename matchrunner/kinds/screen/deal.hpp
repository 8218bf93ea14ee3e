#pragma once

#include <array>
#include <memory>

#include "kinds/screen/hadamard.hpp"
#include "kinds/screen/settings.hpp"

namespace assay::runner {

/// Changes by their places in the screen's list, in ascending order.
using ChangeSet = std::vector<int>;

/// `fixed` and `dealt` together. A change that is dealt takes the place of its alternatives.
[[nodiscard]] ChangeSet combine(const Screen& screen, const ChangeSet& fixed, const ChangeSet& dealt);

/// How branches are dealt. Every combination needs a build, so a coin for each would take 2^k of them. Instead a side
/// gets a row of a Hadamard matrix and its opponent the row's negation, which keeps the branches just as uncorrelated.
class BranchDesign {
public:
    /// `fixed` are merged on both sides, and each of `columns` on one.
    BranchDesign(const Screen& screen, const ChangeSet& fixed, ChangeSet columns);

    [[nodiscard]] const ChangeSet& columns() const { return columns_; }
    /// What a side may get. Numbers 2i and 2i + 1 are each other's negation.
    [[nodiscard]] const std::vector<ChangeSet>& builds() const { return builds_; }

private:
    ChangeSet columns_;
    std::vector<ChangeSet> builds_;
};

/// The changes that each engine has in one pair of games.
struct Deal {
    std::array<ChangeSet, 2> sides;
    /// What the branches were drawn from. Null in the closing gate, where the second side has all the winners.
    std::shared_ptr<const BranchDesign> design;

    [[nodiscard]] bool is_gate() const { return !design; }
    [[nodiscard]] bool has(int side, int change) const;
    /// The changes that this side has and the other lacks.
    [[nodiscard]] ChangeSet only_on(int side) const;
};

}  // namespace assay::runner
