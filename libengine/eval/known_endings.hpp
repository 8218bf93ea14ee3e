#pragma once

#include <optional>

#include "board/position.hpp"
#include "board/score.hpp"

namespace assay {
namespace detail {

[[nodiscard]] std::optional<Score> score_known_ending(const Position& position);

}  // namespace detail

/// The score, for the side to move, of an ending that needs no weights: a dead draw, KPK, or a bare king against
/// mating material. Both evaluations defer to it.
[[nodiscard]] inline std::optional<Score> known_ending(const Position& position) {
    const int white = count(position.pieces(Colour::white));
    const int black = count(position.pieces(Colour::black));
    if (white > 1 && black > 1 && white + black > 4) return std::nullopt;
    return detail::score_known_ending(position);
}

}  // namespace assay
