#include "report/fastchess/pgn.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "journal/positions.hpp"
#include "notation/coordinates.hpp"
#include "notation/san.hpp"
#include "report/fastchess/phrases.hpp"
#include "report/pgn/fields.hpp"
#include "report/pgn/text.hpp"
#include "results/ending.hpp"
#include "support/text.hpp"

namespace assay::runner::fastchess {
namespace {

void add_details(std::vector<PgnTag>& tags, const GameRecord& record, const RunConfig& config) {
    const auto seconds = static_cast<std::int64_t>(to_seconds(record.duration));
    constexpr const char* moment = "%Y-%m-%dT%H:%M:%S %z";
    tags.push_back({"GameDuration", fmt::format("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)});
    tags.push_back({"GameStartTime", time_text(record.started_at, moment)});
    tags.push_back({"GameEndTime", time_text(record.started_at + seconds, moment)});
    tags.push_back({"PlyCount", std::to_string(record.start.moves.size() + record.moves.size())});
    tags.push_back({"Termination", std::string(termination_phrase(record.ending))});
    ByColour<std::string> clocks;
    for (const Colour side : both_colours) {
        const Entrant& engine = config.engines[record.engines[index_of(side)]];
        if (!engine.id.empty()) tags.push_back({fmt::format("Engine{}Name", name_of(side)), engine.id});
        clocks[side] = depends_on_time(engine.limits) ? limit_phrase(engine.limits) : "-";
    }
    if (clocks[Colour::white] == clocks[Colour::black]) return tags.push_back({"TimeControl", clocks[Colour::white]});
    for (const Colour side : both_colours) tags.push_back({fmt::format("{}TimeControl", name_of(side)), clocks[side]});
}

/// With the empty line after them.
std::string tags_text(const GameRecord& record, const RunConfig& config, PgnResult result) {
    PgnGame game;
    game.tags = {{"Event", config.output.event},
                 {"Site", config.output.site},
                 {"Date", time_text(record.started_at, "%Y.%m.%d")},
                 {"Round", std::to_string(record.number / config.games_an_opening() + 1)},
                 {"White", config.engines[record.engines[0]].spec.name},
                 {"Black", config.engines[record.engines[1]].spec.name},
                 game_id(record, config)};
    if (!config.output.dialect.minimal_pgn) add_details(game.tags, record, config);
    game.start = first_position(record.start);
    game.chess960 = config.rules.chess960;
    game.result = result;
    std::string text = to_pgn(game);
    text.resize(text.find("\n\n") + 2);
    return text;
}

std::string move_text(const Position& position, Move move, const RunConfig& config) {
    if (config.output.dialect.notation == Notation::uci) return coordinates_of(move, config.rules);
    std::string text = to_san(position, move);
    if (config.output.dialect.notation == Notation::san || move.is_castling()) return text;
    const std::string target = assay::to_string(move.to());
    const bool is_pawn = type_of(position.piece_on(move.from())) == PieceType::pawn;
    return fmt::format("{}{}{}{}", text.substr(0, is_pawn ? 0 : 1), assay::to_string(move.from()),
                       position.is_capture(move) ? "x" : "", text.substr(text.rfind(target)));
}

/// From the mover's view, with a mate in plies.
std::string plies_score_text(EngineScore score) {
    if (score.kind == EngineScore::Kind::mate) score.value = 2 * score.value - (score.value > 0 ? 1 : 0);
    return score.value == 0 ? "0.00" : score_text(score);
}

std::string comment_on(const MoveRecord& move, const RunConfig& config) {
    std::string comment = move.score ? plies_score_text(*move.score) : "";
    comment.append("/").append(std::to_string(move.depth.value_or(0))).append(" ").append(seconds_text(move.elapsed));
    append_fields(comment, move, config.output);
    if (config.rules.keep_pv) comment.append(", pv=\"").append(move.pv) += '"';
    append_kept_lines(comment, move);
    return comment;
}

/// A line ends only between moves, since programs look for a whole comment on one.
class MoveText {
public:
    MoveText(std::string& text, const RunConfig& config, const Position& start)
        : text_(text), config_(config), position_(start) {}

    void add_move(Move move, std::string comment) {
        const bool is_white = position_.side_to_move() == Colour::white;
        std::string piece;
        if (is_white || text_.size() == start_)
            piece = std::to_string(position_.fullmove_number()) + (is_white ? ". " : "... ");
        piece += move_text(position_, move, config_);
        if (!config_.output.dialect.minimal_pgn) piece.append(" ").append(braced(std::move(comment)));
        add(piece);
        position_.play(move);
    }

    void add(std::string_view piece) {
        constexpr std::size_t columns = 80;
        if (text_.size() > start_) {
            const bool fits = text_.size() - line_start_ + 1 + piece.size() <= columns;
            text_ += fits ? ' ' : '\n';
            if (!fits) line_start_ = text_.size();
        }
        text_ += piece;
    }

    [[nodiscard]] static std::string braced(std::string comment) {
        std::ranges::replace(comment, '{', '(');
        std::ranges::replace(comment, '}', ')');
        return '{' + comment + '}';
    }

private:
    std::string& text_;
    const RunConfig& config_;
    Position position_;
    std::size_t start_ = text_.size();
    std::size_t line_start_ = start_;
};

}  // namespace

std::string pgn_text(const GameRecord& record, const RunConfig& config) {
    const PgnResult result = pgn_result(counted_result(record, config));
    std::string ending = ending_phrase(record);
    if (const auto move = bad_move_of(record.ending)) ending += ": " + *move;

    std::string text = tags_text(record, config, result);
    MoveText moves(text, config, first_position(record.start));
    for (const Move move : record.start.moves) moves.add_move(move, "book");
    for (const MoveRecord& move : record.moves) {
        std::string comment = comment_on(move, config);
        if (&move == &record.moves.back()) comment += ", " + ending;
        moves.add_move(move.move, std::move(comment));
    }
    if (record.moves.empty() && !config.output.dialect.minimal_pgn) moves.add(MoveText::braced(ending));
    moves.add(assay::to_string(result));
    return text += "\n\n";
}

}  // namespace assay::runner::fastchess
