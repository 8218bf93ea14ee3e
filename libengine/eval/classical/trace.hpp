#pragma once

#include <array>
#include <cstdint>

#include "board/position.hpp"
#include "board/score.hpp"
#include "eval/classical/terms.hpp"

namespace assay::classical {

/// How often each side earned each weight in one run of the real evaluation.
struct Trace {
    ByColour<std::array<std::int16_t, weight_count>> times{};
    int phase = 0;
    Score lead = 0;   ///< White's, before scaling.
    Score score = 0;  ///< For White.

    /// One side's sum over a family's terms of one role.
    [[nodiscard]] Weight sum(Colour side, Family family, Role role) const;
};

[[nodiscard]] Trace trace(const Position& position);

}  // namespace assay::classical
