#pragma once

#include <array>
#include <cstdint>

#include "board/attack_maps.hpp"

namespace assay::nnue {

/// What is counted for each side. A net's weights depend on these and on their order.
inline constexpr int threat_kinds = 48;

/// One more pair of inputs says how far each side leads by the main layer, since what a threat is worth depends on
/// that.
inline constexpr int first_lead_input = 2 * threat_kinds;
inline constexpr int threat_input_count = first_lead_input + 2;
/// The lead that stands for an output of 1, and the largest that is told apart.
inline constexpr int lead_one = 32;
inline constexpr int max_lead = 3 * lead_one;

/// Input 2k is the mover's count of kind k, and input 2k + 1 the opponent's.
using ThreatInputs = std::array<std::uint16_t, threat_input_count>;

/// Counts of squares that follow from the men's attacks, which a net learns only slowly from where the men stand. The
/// engine and the trainer both take them from here. `lead` is the mover's.
[[nodiscard]] ThreatInputs threat_inputs(const Position& position, const AttackMaps& attacks, int lead);

[[nodiscard]] inline ThreatInputs threat_inputs(const Position& position, int lead) {
    return threat_inputs(position, AttackMaps(position), lead);
}

}  // namespace assay::nnue
