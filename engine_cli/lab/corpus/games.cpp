#include "lab/corpus/games.hpp"

#include <fmt/ostream.h>

#include "lab/corpus/corpus_file.hpp"
#include "lab/corpus/labels.hpp"
#include "notation/epd.hpp"
#include "notation/pgn.hpp"

namespace assay::lab {
namespace {

/// Throws std::invalid_argument.
ScoredGame game_in(const TextRecord& record, RecordFormat format, std::optional<ScoreView> view) {
    if (format == RecordFormat::lines) return {Game(parse_epd(record.text).position)};
    PgnGame parsed;
    parse_game(record, parsed);
    if (parsed.error) throw std::invalid_argument(parsed.error->message);
    ScoredGame game{Game(parsed.start), white_scores_of(parsed, view)};
    for (const PgnMove& move : parsed.moves) game.play(move.move);
    return game;
}

}  // namespace

std::vector<ScoredGame> read_games(const std::vector<CorpusSource>& files, std::size_t most, std::ostream& warnings) {
    std::vector<ScoredGame> games;
    for (const auto& [path, view] : files) {
        CorpusFile records(path);
        for (TextRecord record; games.size() < most && records.next(record);) {
            try {
                games.push_back(game_in(record, records.format(), view));
            } catch (const std::invalid_argument& error) {
                fmt::print(warnings, "warning: {}:{}: skipped: {}\n", path, record.place.line, error.what());
            }
        }
    }
    if (games.empty()) throw std::runtime_error("the files hold no game and no position");
    return games;
}

}  // namespace assay::lab
