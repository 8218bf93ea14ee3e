#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "support/compression.hpp"

namespace assay::runner {

/// What a PGN file holds before a run appends to it.
struct PgnSurvey {
    /// The bytes to keep. What follows is the runner's own: a torn game, or this run's games that its journal lost.
    std::uint64_t sound_size = 0;
    /// What must come before the next game for an empty line to precede it.
    std::string separator;
    /// By number, the games of this run in the part to keep.
    std::vector<bool> has_game;
    /// The rest holds whole games, and not only a torn one.
    bool drops_games = false;
};

/// `event_line` marks this run's games, and its journal holds all those numbered below `journalled`. Where the Event
/// is the user's, `run_id` is given too, and a game must have it in its `game_id_tag`.
[[nodiscard]] PgnSurvey survey_pgn(const std::filesystem::path& path, const std::string& event_line,
                                   std::int64_t journalled, const std::string& run_id = {});

}  // namespace assay::runner
