#include "tools/import/imported_game.hpp"

#include <algorithm>

#include "notation/fen.hpp"
#include "notation/numbers.hpp"
#include "notation/text.hpp"
#include "tools/import/imported_ending.hpp"
#include "tools/import/move_comment.hpp"

namespace assay::runner {
namespace {

/// Someone who lists results may give a move or two, which then do not tell one game from another.
bool is_bare_result(const PgnGame& game, const GameRecord& record) {
    constexpr std::size_t fewest_plies_of_game = 8;
    const auto has_figures = [](const MoveRecord& move) { return move.score || move.depth || move.nodes; };
    return game.moves.size() < fewest_plies_of_game && game.tag("Ending").empty() &&
           std::ranges::none_of(record.moves, has_figures);
}

}  // namespace

GameRecord import_game(const PgnGame& game) {
    GameRecord record;
    if (game.start != Position()) record.start.fen = to_fen(game.start);
    const bool white_scores = equal_ignoring_case(game.tag("ScorePOV"), "white");
    Colour mover = game.start.side_to_move();
    for (const PgnMove& move : game.moves) {
        if (record.moves.empty() && starts_ignoring_case(move.comment, "book")) {
            record.start.moves.push_back(move.move);
        } else {
            record.moves.push_back(import_move(move, mover, white_scores));
        }
        mover = ~mover;
    }
    if (is_bare_result(game, record)) record.moves.clear();
    record.ending = import_ending(game);
    return record;
}

Limits imported_limits(const PgnGame& game, Colour side) {
    std::string_view text = game.tag(std::string(name_of(side)) + "TimeControl");
    if (text.empty()) text = game.tag("TimeControl");
    if (text.starts_with("sd")) return FixedDepth{to_number<int>(text.substr(2)).value_or(0)};
    if (text.starts_with("sn")) return FixedNodes{to_number<std::uint64_t>(text.substr(2)).value_or(0)};
    if (const std::optional<TimeControl> clock = parse_time_control(text)) return *clock;
    constexpr double longest_move_seconds = 1e6;
    const std::optional<double> seconds = take_number<double>(text);
    return seconds && *seconds >= 0 && *seconds <= longest_move_seconds && text == "/move"
               ? Limits(MoveTime{from_seconds(*seconds)})
               : Limits{};
}

}  // namespace assay::runner
