#pragma once

#include <array>
#include <cstdint>

#include "board/position.hpp"

namespace assay::nnue {

/// What is counted for each side. A net's weights depend on these and on their order.
inline constexpr int threat_kinds = 48;
inline constexpr int threat_input_count = 2 * threat_kinds;

/// Input 2k is the mover's count of kind k, and input 2k + 1 the opponent's.
using ThreatInputs = std::array<std::uint16_t, threat_input_count>;

/// Counts of squares that follow from the men's attacks, which a net learns only slowly from where the men stand. The
/// engine and the trainer both take them from here.
[[nodiscard]] ThreatInputs threat_inputs(const Position& position);

}  // namespace assay::nnue
