#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "board/game.hpp"

namespace assay::lab {

/// The first `most` sound games of PGN files; each line of an EPD file is a game without moves. Warns of what it
/// skips, and throws if nothing is left.
[[nodiscard]] std::vector<Game> read_games(const std::vector<std::string>& paths, std::size_t most,
                                           std::ostream& warnings);

}  // namespace assay::lab
