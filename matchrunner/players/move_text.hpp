#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "board/position.hpp"
#include "model/game_record.hpp"

namespace assay::runner {

/// A move in coordinates or SAN, however an engine spells it; or `illegal_move` or `unreadable_move`.
[[nodiscard]] std::variant<Move, FaultKind> read_engine_move(const Position& position, std::string_view text);

struct EnginePv {
    std::vector<Move> moves;
    std::string_view illegal;  ///< The word at which it stopped, if that is a move that cannot be played.
    bool is_whole = true;      ///< Nothing but moves and their numbers.
};

/// The moves of a PV, as far as they can be read and played.
[[nodiscard]] EnginePv read_engine_pv(Position position, std::string_view text);

/// In SAN if it is legal; otherwise as sent, made printable.
[[nodiscard]] std::string pv_for_record(const Position& position, std::string_view text);

}  // namespace assay::runner
