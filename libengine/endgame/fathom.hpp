#pragma once

#include <optional>
#include <string>
#include <vector>

#include "endgame/syzygy.hpp"

/// The Fathom library in this project's types. In a build without it, every call finds nothing.
namespace assay::fathom {

struct MoveValue {
    Move move = Move::none();
    Wdl wdl;            ///< For the side that plays it, given the halfmove clock.
    int plies_to_zero;  ///< To the next capture, pawn move or mate, this move included.
};

[[nodiscard]] bool is_linked();

/// Replaces the tables of the process, which nobody may be probing. Returns the most pieces of any table.
int load(const std::string& folders);

/// Safe from several threads, but not for a table's first probe. Ignores castling rights.
[[nodiscard]] std::optional<Wdl> probe_wdl(const Position& position);

/// For one thread at a time. Empty if a table is missing. Ignores castling rights.
[[nodiscard]] std::vector<MoveValue> probe_moves(const Position& position);

}  // namespace assay::fathom
