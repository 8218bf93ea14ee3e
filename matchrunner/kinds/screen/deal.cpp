#include "kinds/screen/deal.hpp"

#include <algorithm>

namespace assay::runner {

ChangeSet combine(const Screen& screen, const ChangeSet& fixed, const ChangeSet& dealt) {
    ChangeSet all = dealt;
    for (const int change : fixed) {
        const auto replaces = [&](int other) { return screen.are_alternatives(change, other); };
        if (std::ranges::none_of(dealt, replaces)) all.push_back(change);
    }
    std::ranges::sort(all);
    return all;
}

BranchDesign::BranchDesign(const Screen& screen, const ChangeSet& fixed, ChangeSet columns)
    : columns_(std::move(columns)) {
    for (const std::vector<bool>& row : hadamard_matrix(static_cast<int>(columns_.size()))) {
        for (const bool sign : {true, false}) {
            ChangeSet dealt;
            for (std::size_t column = 0; column < columns_.size(); ++column) {
                if (row[column] == sign) dealt.push_back(columns_[column]);
            }
            builds_.push_back(combine(screen, fixed, dealt));
        }
    }
}

bool Deal::has(int side, int change) const {
    return std::ranges::binary_search(sides[side], change);
}

ChangeSet Deal::only_on(int side) const {
    ChangeSet own;
    std::ranges::set_difference(sides[side], sides[1 - side], std::back_inserter(own));
    return own;
}

}  // namespace assay::runner
