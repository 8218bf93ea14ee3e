#include "lab/corpus/labels.hpp"

#include <algorithm>
#include <cmath>

#include "board/movegen.hpp"
#include "board/random.hpp"
#include "board/see.hpp"
#include "eval/known_endings.hpp"
#include "notation/epd.hpp"
#include "notation/pgn.hpp"
#include "notation/text.hpp"
#include "support/arguments.hpp"

namespace assay::lab {
namespace {

constexpr int max_quiet_clock = 50;
constexpr Score clear_lead = 400;
/// Neighbouring lines of EPD often come from one game, so they are held out in runs.
constexpr std::uint64_t lines_held_together = 64;

std::optional<double> number_in(std::string_view text) {
    return runner::parse_number(trim_spaces(text));
}

std::optional<Score> centipawns(std::optional<double> number, double unit) {
    if (!number) return std::nullopt;
    return static_cast<Score>(std::lround(std::clamp<double>(*number * unit, -mate_score, mate_score)));
}

/// From `+0.34/12` or `-M5/20`.
std::optional<Score> comment_score(std::string_view comment) {
    const std::size_t slash = comment.find('/');
    if (comment.starts_with("+M")) return mate_score;
    if (comment.starts_with("-M")) return -mate_score;
    return slash == std::string_view::npos ? std::nullopt : centipawns(number_in(comment.substr(0, slash)), 100);
}

/// A loss on time or by a fault says nothing about the positions.
bool was_decided_on_the_board(const PgnGame& pgn) {
    const std::string_view termination = pgn.tag("Termination");
    return std::ranges::none_of(
        std::array{"time", "forfeit", "abandon", "infraction", "illegal", "stall", "unterminated"},
        [&](const char* word) { return contains_ignoring_case(termination, word); });
}

std::optional<int> points_of_result(std::string_view text) {
    if (text.find("1/2-1/2") != std::string_view::npos) return 1;
    if (text.find("1-0") != std::string_view::npos) return 2;
    if (text.find("0-1") != std::string_view::npos) return 0;
    return std::nullopt;
}

std::optional<int> points_of_label(std::string_view text) {
    const std::optional<double> number = number_in(text);
    if (number && (*number == 0 || *number == 0.5 || *number == 1)) return static_cast<int>(2 * *number);
    return points_of_result(text);
}

bool can_win_material(const Position& position) {
    MoveList noisy;
    add_noisy_moves(position, noisy);
    return std::ranges::any_of(noisy, [&](Move move) { return see_at_least(position, move, 1); });
}

/// Whether a static evaluation can be expected to judge the position.
bool suits_evaluation(const Position& position, std::optional<Score> white_score) {
    return !position.in_check() && position.halfmove_clock() <= max_quiet_clock && !known_ending(position) &&
           std::abs(white_score.value_or(0)) <= max_label_score;
}

void add_ply(LabelledGame& game, const Position& position, std::optional<Score> white_score, bool is_quiet) {
    if (is_quiet && suits_evaluation(position, white_score)) {
        game.quiet.push_back({position, white_score, game.white_scores.size()});
    }
    game.white_scores.push_back(white_score);
}

std::optional<Colour> favoured_by(Score white_score) {
    if (std::abs(white_score) < clear_lead) return std::nullopt;
    return white_score > 0 ? Colour::white : Colour::black;
}

LabelledGame unusable(LabelledGame::Status status, std::string problem = {}) {
    LabelledGame game;
    game.status = status;
    game.problem = std::move(problem);
    return game;
}

struct LineLabels {
    Position position;
    std::optional<int> white_points;
    std::optional<Score> white_score;
};

LineLabels read_line_labels(std::string_view line) {
    const std::size_t mark = line.find_first_of("|[");
    if (mark != std::string_view::npos && line.find('"') > mark) {
        const Position position = parse_epd(line.substr(0, mark)).position;
        const std::string_view rest = line.substr(mark + 1);
        if (line[mark] == '[') return {position, points_of_label(rest.substr(0, rest.find(']'))), std::nullopt};
        const std::size_t bar = rest.find('|');
        if (bar == std::string_view::npos) return {position, points_of_label(rest), std::nullopt};
        return {position, points_of_label(rest.substr(bar + 1)), centipawns(number_in(rest.substr(0, bar)), 1)};
    }
    const Epd epd = parse_epd(line);
    LineLabels labels{epd.position, std::nullopt, std::nullopt};
    for (const EpdOperation& operation : epd.operations) {
        const std::string& text = operation.operands.empty() ? operation.opcode : operation.operands.front();
        if (operation.opcode == "ce") {
            labels.white_score = centipawns(number_in(text), epd.position.side_to_move() == Colour::white ? 1 : -1);
        } else if (text == "1-0" || text == "0-1" || text == "1/2-1/2") {
            labels.white_points = points_of_result(text);
        }
    }
    return labels;
}

}  // namespace

std::optional<ScoreView> tagged_view(const PgnGame& pgn) {
    const std::string_view tag = pgn.tag("ScorePOV");
    if (equal_ignoring_case(tag, "white")) return ScoreView::white;
    return equal_ignoring_case(tag, "mover") ? std::optional(ScoreView::mover) : std::nullopt;
}

std::vector<std::optional<Score>> white_scores_of(const PgnGame& pgn, std::optional<ScoreView> view) {
    std::vector<std::optional<Score>> scores(pgn.moves.size());
    if (const std::optional<ScoreView> tagged = tagged_view(pgn)) view = tagged;
    if (!view) return scores;
    Colour mover = pgn.start.side_to_move();
    for (std::size_t ply = 0; ply < scores.size(); ++ply, mover = ~mover) {
        if (const std::optional<Score> score = comment_score(pgn.moves[ply].comment)) {
            scores[ply] = view == ScoreView::mover && mover == Colour::black ? -*score : *score;
        }
    }
    return scores;
}

bool has_usable_result(const PgnGame& pgn) {
    return !pgn.error && pgn.result != PgnResult::unknown && pgn.is_terminated && was_decided_on_the_board(pgn);
}

LabelledGame label_game(const TextRecord& record, std::optional<ScoreView> view) {
    PgnGame pgn;
    parse_game(record, pgn);
    if (pgn.error) {
        return unusable(LabelledGame::Status::broken, std::to_string(pgn.error->line) + ": " + pgn.error->message);
    }
    if (!has_usable_result(pgn)) return unusable(LabelledGame::Status::without_result);

    LabelledGame game;
    game.white_points = pgn.result == PgnResult::draw ? 1 : pgn.result == PgnResult::white_wins ? 2 : 0;
    const std::vector<std::optional<Score>> scores = white_scores_of(pgn, view);
    game.has_scores = std::ranges::any_of(scores, [](const auto& score) { return score.has_value(); });

    game.start = pgn.start;
    Position position = pgn.start;
    for (const auto& [move, comment] : pgn.moves) {
        const std::optional<Score> score = scores[game.white_scores.size()];
        if (score) game.favourite = favoured_by(*score);
        // A search that chose a quiet move has judged the captures, which an exchange count can only guess at.
        const bool needs_no_capture =
            game.has_scores ? score.has_value() : !comment.starts_with("book") && !can_win_material(position);
        add_ply(game, position, score, needs_no_capture && !position.is_noisy(move));
        position.play(move);
        game.moves.push_back(move);
        game.id = Random(game.id ^ position.key()).next();
    }
    if (!game.has_scores && position.in_check() && !has_legal_move(position)) game.favourite = ~position.side_to_move();
    return game;
}

LabelledGame label_line(const TextRecord& record) {
    try {
        const LineLabels labels = read_line_labels(record.text);
        if (!labels.white_points) return unusable(LabelledGame::Status::without_result);
        LabelledGame game;
        game.white_points = *labels.white_points;
        game.id = Random(record.place.line / lines_held_together).next();
        game.has_scores = labels.white_score.has_value();
        game.favourite = favoured_by(labels.white_score.value_or(0));
        add_ply(game, labels.position, labels.white_score, !can_win_material(labels.position));
        return game;
    } catch (const InvalidPosition& error) {
        return unusable(LabelledGame::Status::broken, std::to_string(record.place.line) + ": " + error.what());
    }
}

}  // namespace assay::lab
