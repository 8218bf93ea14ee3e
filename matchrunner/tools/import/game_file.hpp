#pragma once

#include <filesystem>
#include <functional>

#include "model/game_record.hpp"
#include "notation/pgn.hpp"
#include "report/console.hpp"

namespace assay::runner {

/// Takes a game as it was written, and as `import_game` reads it.
using TakeGame = std::function<void(const PgnGame&, GameRecord)>;

/// Hands over each game of a PGN file that can be counted, and only the first of several copies of one. With a
/// console, it warns of the games that it passes over, and of those that are faults or cannot be read whole.
void read_game_file(const std::filesystem::path& path, const TakeGame& take, Console* console);

}  // namespace assay::runner
