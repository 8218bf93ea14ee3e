#pragma once

#include "model/game_record.hpp"
#include "notation/fen.hpp"

namespace assay::runner {

/// Before the opening's moves.
[[nodiscard]] inline Position first_position(const GameStart& start) {
    return start.fen.empty() ? Position() : parse_fen(start.fen);
}

/// Where the engines take over.
[[nodiscard]] inline Position position_after(const GameStart& start) {
    Position position = first_position(start);
    for (const Move move : start.moves) position.play(move);
    return position;
}

[[nodiscard]] inline Position last_position(const GameRecord& record) {
    Position position = position_after(record.start);
    for (const MoveRecord& move : record.moves) position.play(move.move);
    return position;
}

/// Who makes the first move after the opening.
[[nodiscard]] inline Colour first_mover(const GameStart& start) {
    const Colour opener = first_position(start).side_to_move();
    return start.moves.size() % 2 == 0 ? opener : ~opener;
}

}  // namespace assay::runner
