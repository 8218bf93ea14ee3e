#pragma once

#include <array>
#include <cstdint>

#include "eval/nnue/king_buckets.hpp"
#include "lab/corpus/record.hpp"

namespace assay::lab {

/// What the net sees of a record, and its labels, all from the view of the side to move.
struct Example {
    Example(const Record& record, const nnue::KingBuckets& king_buckets);

    std::array<std::array<std::uint16_t, 32>, 2> features;  ///< The mover's view, then the opponent's.
    int men = 0;
    float score;
    float result;
};

}  // namespace assay::lab
