#pragma once

#include <cstdint>

#include "board/position.hpp"

/// Double Fischer random chess: Chess960 in which each side has a back rank of its own.
namespace assay::runner {

inline constexpr std::uint64_t chess960_back_ranks = 960;
inline constexpr std::uint64_t dfrc_starts = chess960_back_ranks * chess960_back_ranks;

/// Start 960 x W + B gives White the back rank of Scharnagl's number W, and Black that of B. Stored runs rely on this.
[[nodiscard]] Position dfrc_start(std::uint64_t number);

}  // namespace assay::runner
