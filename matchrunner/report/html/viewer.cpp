// The games that viewer.js steps through. It knows no chess: each move comes with the squares that it changes.

#include <nlohmann/json.hpp>

#include "journal/codec.hpp"
#include "journal/positions.hpp"
#include "notation/coordinates.hpp"
#include "notation/san.hpp"
#include "report/html/sections.hpp"
#include "report/pgn/text.hpp"
#include "results/ending.hpp"

namespace assay::runner::html {
namespace {

/// Three characters for each square that differs, the last a dot if it is now empty: "e2.e4P".
std::string board_changes(const BySquare<Piece>& before, const Position& after) {
    std::string changes;
    for (const Square square : Squares(all_squares)) {
        const Piece piece = after.piece_on(square);
        if (piece != before[square]) changes.append(to_string(square)) += piece == Piece::none ? '.' : letter_of(piece);
    }
    return changes;
}

/// Plays the move.
Json ply_json(Position& position, Move move) {
    const Position before = position;
    position.play(move);
    return Json::array({to_san(before, move), board_changes(before.setup().board, position)});
}

Json viewed_game(const GameRecord& record, const Totals& totals, bool has_candidate) {
    Position position = first_position(record.start);
    const std::optional<Result> result = counted_result(record, totals.config());
    Json game{{"number", record.number + 1},
              {"names", Json::array({totals.engine_name(record.engines[0]), totals.engine_name(record.engines[1])})},
              {"result", result_text(result)},
              {"ending", std::holds_alternative<Fault>(record.ending) ? describe_fault(record, totals.config())
                                                                      : in_words(ending_name(record.ending))},
              {"board", board_changes(Setup().board, position)},
              {"firstPly", 2 * (position.fullmove_number() - 1) + index_of(position.side_to_move())},
              {"bookPlies", record.start.moves.size()}};
    // An engine of a match keeps the colour that it has in the charts.
    const bool is_swapped = has_candidate && record.engines[0] == head_engine;
    game["styles"] = is_swapped ? Json::array({"s1", "s0"}) : Json::array({"s0", "s1"});
    Json& plies = game["plies"] = Json::array();
    for (const Move move : record.start.moves) plies.push_back(ply_json(position, move));
    for (const MoveRecord& move : record.moves) {
        const bool is_white = position.side_to_move() == Colour::white;
        Json ply = ply_json(position, move.move);
        ply.push_back(move.score ? score_text(is_white ? *move.score : -*move.score) : "");
        ply.push_back(move.depth.value_or(0));
        plies.push_back(std::move(ply));
    }
    return game;
}

}  // namespace

Markup viewer_card(const Totals& totals, bool has_candidate) {
    Json games = Json::array();
    for (const GameRecord* record : totals.history().games())
        games.push_back(viewed_game(*record, totals, has_candidate));
    if (games.empty()) return {};

    // Without a less-than sign, no name can close the script element.
    Markup data;
    for (const char symbol : json_text(games)) data.text += symbol == '<' ? "\\u003c" : std::string(1, symbol);
    const bool is_whole = std::ssize(games) == totals.games();
    return card(
        "Games",
        fmt::format("{}Scores are from White's side.",
                    is_whole ? "" : fmt::format("{} from across the run; the PGN has them all. ", games.size())),
        markup(R"({}<script type="application/json" id="games">{}</script>)", Markup{std::string(viewer_markup)},
               data));
}

}  // namespace assay::runner::html
