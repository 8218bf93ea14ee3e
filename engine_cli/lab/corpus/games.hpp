#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "board/game.hpp"
#include "board/score.hpp"
#include "lab/corpus/sources.hpp"

namespace assay::lab {

struct ScoredGame : Game {
    /// Of the search before each move, where the text gives it.
    std::vector<std::optional<Score>> white_scores{};
};

/// The first `most` sound games of PGN files; each line of an EPD file is a game without moves. Warns of what it
/// skips, and throws if nothing is left.
[[nodiscard]] std::vector<ScoredGame> read_games(const std::vector<CorpusSource>& files, std::size_t most,
                                                 std::ostream& warnings);

}  // namespace assay::lab
