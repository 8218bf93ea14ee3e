#include "tools/import/imported_game.hpp"

#include <cmath>

#include "notation/fen.hpp"
#include "support/words.hpp"

namespace assay::runner {
namespace {

constexpr double largest_comment_figure = 1e6;

std::optional<double> take_figure(std::string_view& text) {
    const std::optional<double> figure = take_number<double>(text);
    return figure && *figure >= 0 && *figure <= largest_comment_figure ? figure : std::nullopt;
}

/// "+0.34/12", "-M5/20" or "0.00/7". A bare number could be anything, so it needs its sign or its depth.
void read_score(std::string_view word, MoveRecord& move) {
    const int sign = word.starts_with('-') ? -1 : 1;
    const bool has_sign = word.starts_with('-') || word.starts_with('+');
    if (has_sign) word.remove_prefix(1);
    const bool is_mate = word.starts_with('M');
    if (is_mate) word.remove_prefix(1);
    const std::optional<double> figure = take_figure(word);
    if (!figure && !is_mate) return;
    if (word.starts_with('/')) {
        word.remove_prefix(1);
        if (const std::optional<double> depth = take_figure(word)) move.depth = static_cast<int>(*depth);
    }
    if (!has_sign && !move.depth) return;
    using Kind = EngineScore::Kind;
    const Kind kind = !is_mate ? Kind::centipawns : figure ? Kind::mate : Kind::mate_of_unknown_length;
    move.score = {kind, sign * static_cast<int>(std::lround(figure.value_or(1) * (is_mate ? 1 : 100)))};
}

/// After the score, other runners add the time, as "0.25s", and perhaps the nodes, as "n=1234".
MoveRecord import_move(const PgnMove& written, bool negate) {
    MoveRecord move{};
    move.move = written.move;
    Words words(written.comment);
    read_score(words.next(), move);
    if (move.score && negate) move.score = -*move.score;
    while (move.score && !words.empty()) {
        std::string_view word = words.next();
        if (word.ends_with(',')) word.remove_suffix(1);
        if (word.starts_with("n=")) move.nodes = as_number<std::uint64_t>(word.substr(2));
        if (const std::optional<double> seconds = take_figure(word); seconds && word == "s")
            move.elapsed = from_seconds(*seconds);
    }
    return move;
}

template <typename Enum>
std::optional<Enum> enum_named(std::string_view name) {
    for (int index = 0; !name_of(static_cast<Enum>(index)).empty(); ++index) {
        if (name_of(static_cast<Enum>(index)) == name) return static_cast<Enum>(index);
    }
    return std::nullopt;
}

Ending import_ending(const PgnGame& game) {
    if (game.result == PgnResult::unknown) {
        Fault fault;
        fault.kind = FaultKind::unfinished;
        return fault;
    }
    const bool on_time = equal_in_any_case(game.tag("Termination"), "time forfeit");
    Result result{std::nullopt, enum_named<Termination>(game.tag("Ending"))
                                    .value_or(on_time ? Termination::time_forfeit : Termination::unstated)};
    if (game.result != PgnResult::draw)
        result.winner = game.result == PgnResult::white_wins ? Colour::white : Colour::black;
    return result;
}

}  // namespace

GameRecord import_game(const PgnGame& game) {
    GameRecord record;
    if (game.start != Position()) record.start.fen = to_fen(game.start);
    const bool white_scores = equal_in_any_case(game.tag("ScorePOV"), "white");
    Colour mover = game.start.side_to_move();
    for (const PgnMove& move : game.moves) {
        if (record.moves.empty() && starts_in_any_case(move.comment, "book")) {
            record.start.moves.push_back(move.move);
        } else {
            record.moves.push_back(import_move(move, white_scores && mover == Colour::black));
        }
        mover = ~mover;
    }
    record.ending = import_ending(game);
    return record;
}

Limits imported_limits(const PgnGame& game, Colour side) {
    std::string_view text = game.tag(std::string(name_of(side)) + "TimeControl");
    if (text.empty()) text = game.tag("TimeControl");
    if (text.starts_with("sd")) return FixedDepth{as_number<int>(text.substr(2)).value_or(0)};
    if (text.starts_with("sn")) return FixedNodes{as_number<std::uint64_t>(text.substr(2)).value_or(0)};
    if (const std::optional<TimeControl> clock = parse_time_control(text)) return *clock;
    const std::optional<double> seconds = take_figure(text);
    return seconds && text == "/move" ? Limits(MoveTime{from_seconds(*seconds)}) : Limits{};
}

}  // namespace assay::runner
