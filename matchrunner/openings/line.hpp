#pragma once

#include <variant>

#include "board/game.hpp"
#include "notation/pgn.hpp"
#include "openings/pool.hpp"
#include "openings/sampler.hpp"

namespace assay::runner {

/// What a pool's entry offers: an opening for each length from `min_plies` to that of the game.
struct OpeningLine {
    Game game;
    std::size_t min_plies = 0;

    [[nodiscard]] Opening opening(std::size_t plies) const;
};

/// The line, or why the entry offers none.
[[nodiscard]] std::variant<OpeningLine, PgnError> read_line(const PoolEntry& entry, PoolFormat format,
                                                            const OpeningRequest& request);

/// Whether the entry is beyond doubt Chess960, and does not begin as standard chess does.
[[nodiscard]] bool is_chess960(const PoolEntry& entry, PoolFormat format);

}  // namespace assay::runner
