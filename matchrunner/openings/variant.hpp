#pragma once

#include <string_view>

#include "board/position.hpp"

/// Telling Chess960 from standard chess, where nothing but the position says which it is.
namespace assay::runner {

/// One of the starts of Chess960 or of its double form, other than the standard one.
[[nodiscard]] bool is_shuffled_start(const Position& position);

/// Whether the rights that only Chess960 allows are there because someone left "KQkq" in a FEN after a king or a rook
/// had moved. `field` is the castling field as it was written. If `may_be_double`, the sides may have started
/// differently.
[[nodiscard]] bool has_stale_castling(const Position& position, std::string_view field, bool may_be_double);

}  // namespace assay::runner
