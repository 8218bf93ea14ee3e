#pragma once

#include <cstdint>
#include <vector>

namespace assay::lab {

/// A node at which a quiet move was best, as the policy net sees it. Checks are left out.
struct Choice {
    struct Option {
        /// The net's outputs for the move's man, before and after.
        std::int16_t from;
        std::int16_t to;
        /// The rest of the policy.
        std::int16_t score;

        bool operator==(const Option&) const = default;
    };

    std::vector<std::int16_t> features;
    /// In the order of the search.
    std::vector<Option> options;
    std::size_t best = 0;
    int depth = 1;

    bool operator==(const Choice&) const = default;
};

}  // namespace assay::lab
