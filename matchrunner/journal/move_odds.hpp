#pragma once

#include <array>
#include <vector>

#include "board/position.hpp"

namespace assay::runner {

/// A position's legal moves in a fixed order, and how likely an engine is to play each. Stored games are read by these
/// odds, so they depend on the rules of chess alone, and can change only with the journal's version.
struct MoveOdds {
    std::vector<Move> moves;
    std::vector<std::uint32_t> weights;

    /// `recent` has the last move, then the one before it.
    void reckon(const Position& position, std::array<Move, 2> recent);
};

}  // namespace assay::runner
