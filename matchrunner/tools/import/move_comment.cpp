#include "tools/import/move_comment.hpp"

#include <cmath>

#include "notation/numbers.hpp"
#include "notation/words.hpp"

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

/// "0.34", "-M5" or "#-5".
void read_white_score(std::string_view text, Colour mover, MoveRecord& move) {
    const bool is_negative = text.starts_with('-') || text.starts_with("#-") || text.starts_with("M-");
    const std::size_t digits = std::min(text.find_first_not_of("+-#M"), text.size());
    const bool is_mate = text.find_first_of("#M") < digits;
    std::string word = is_negative == (mover == Colour::white) ? "-" : "+";
    read_score(word.append(is_mate ? "M" : "").append(text.substr(digits)), move);
}

/// "0:01:30.5", or a bare number of `unit_seconds`.
void read_move_time(std::string_view text, double unit_seconds, MoveRecord& move) {
    const bool is_clock = text.find(':') != std::string_view::npos;
    double total = 0;
    for (int field = 0; field < 3 && !text.empty(); ++field) {
        const std::optional<double> figure = take_number<double>(text);
        if (!figure) return;
        total = 60 * total + *figure;
        if (text.starts_with(':')) text.remove_prefix(1);
    }
    const double seconds = is_clock ? total : total * unit_seconds;
    if (seconds >= 0 && seconds <= largest_comment_figure) move.elapsed = from_seconds(seconds);
}

void read_keyed_figure(std::string_view key, std::string_view value, Colour mover, MoveRecord& move) {
    if (key == "n") move.nodes = to_number<std::uint64_t>(value);
    if (key == "mt") read_move_time(value, 0.001, move);
    if (key == "[%emt") read_move_time(value, 1, move);
    if (key == "wv" || key == "[%eval") read_white_score(value, mover, move);
    if (key == "d" || (key == "[%eval" && value.find(',') != std::string_view::npos)) {
        std::string_view depth = value.substr(value.find(',') + 1);
        if (const std::optional<double> plies = take_figure(depth)) move.depth = static_cast<int>(*plies);
    }
}

std::string_view without_closing_marks(std::string_view word) {
    return word.substr(0, word.find_last_not_of(",]") + 1);
}

}  // namespace

MoveRecord import_move(const PgnMove& written, Colour mover, bool white_scores) {
    MoveRecord move{};
    move.move = written.move;
    Words words(written.comment);
    read_score(words.peek(), move);
    if (move.score && white_scores && mover == Colour::black) move.score = -*move.score;
    while (!words.empty()) {
        std::string_view word = without_closing_marks(words.next());
        if (word.starts_with("[%")) {
            read_keyed_figure(word, without_closing_marks(words.next()), mover, move);
        } else if (const std::size_t equals = word.find('='); equals != std::string_view::npos) {
            read_keyed_figure(word.substr(0, equals), word.substr(equals + 1), mover, move);
        } else if (const std::optional<double> seconds = take_figure(word); seconds && word == "s" && move.score) {
            move.elapsed = from_seconds(*seconds);
        }
    }
    return move;
}

}  // namespace assay::runner
