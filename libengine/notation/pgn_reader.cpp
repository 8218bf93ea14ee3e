#include <algorithm>

#include "notation/fen.hpp"
#include "notation/pgn.hpp"
#include "notation/pgn_syntax.hpp"
#include "notation/san.hpp"
#include "notation/text.hpp"

namespace assay {
namespace {

bool matches_any(std::string_view word, std::initializer_list<std::string_view> choices) {
    return std::ranges::any_of(choices, [word](std::string_view choice) { return equal_ignoring_case(word, choice); });
}

std::optional<PgnResult> parse_result(std::string_view word) {
    if (matches_any(word, {"1-0", "1:0", "1\u20130", "1\u20140"})) return PgnResult::white_wins;
    if (matches_any(word, {"0-1", "0:1", "0\u20131", "0\u20141"})) return PgnResult::black_wins;
    if (word.starts_with("1/2") || word.starts_with("\u00bd") || word.starts_with('\xbd')) return PgnResult::draw;
    return std::nullopt;
}

/// Signs such as += and !?, and the few words that people put after a move.
bool is_annotation(std::string_view word) {
    const bool is_sign = std::ranges::none_of(word, [](char symbol) { return is_letter(symbol) || is_digit(symbol); });
    return is_sign || matches_any(word, {"e.p", "ep", "N", "TN", "ch", "check", "mate", "checkmate"});
}

std::string unescape_tag(std::string_view value) {
    std::string text = to_utf8(value);
    for (std::size_t i = text.find('\\'); i != std::string::npos; i = text.find('\\', i + 1)) {
        if (text[i + 1] == '\\' || text[i + 1] == '"') text.erase(i, 1);
    }
    return text;
}

std::string plain_variant(std::string_view tag) {
    std::string variant(tag);
    std::erase_if(variant, [](char symbol) { return symbol == ' ' || symbol == '-' || symbol == '?'; });
    return variant;
}

class GameParser {
public:
    GameParser(const TextRecord& record, PgnGame& game) : record_(record), rest_(record.text), game_(game) {}

    void parse(std::size_t wanted_plies) {
        read_tags();
        game_.result = parse_result(trim_spaces(game_.tag("Result"))).value_or(PgnResult::unknown);
        game_.tagged_result = game_.result;
        read_start();
        position_ = game_.start;
        while (!game_.error && !game_.is_terminated && game_.moves.size() < wanted_plies && skip_to_token()) {
            read_token();
        }
        if (game_.error) game_.closing_result = parse_result(last_word());
    }

private:
    [[nodiscard]] std::string_view last_word() const {
        const std::string_view text = trim_spaces(rest_);
        return text.substr(text.find_last_of(" \t\r\n})") + 1);
    }

    bool skip_to_token() {
        for (bool at_line_start = rest_.data() == record_.text.data(); !rest_.empty();) {
            const char symbol = rest_.front();
            if (is_letter(symbol) || is_digit(symbol) || symbol == '{') return true;
            if (symbol == ' ' || symbol == '.' || is_line_break(symbol)) {
                rest_.remove_prefix(1);
                at_line_start |= is_line_break(symbol);
            } else if (at_line_start && starts_escaped_line(symbol)) {
                take_until<'\n', '\r'>();
            } else if (const std::string_view after = skip_separators(rest_); after.size() < rest_.size()) {
                rest_ = after;
            } else {
                return true;
            }
        }
        return false;
    }

    /// The symbol that ends the text is not taken.
    template <char... Ends>
    std::string_view take_until() {
        const char* const begin = rest_.data();
        const std::string_view text(begin, find_any<Ends...>(begin, begin + rest_.size()));
        rest_.remove_prefix(text.size());
        return text;
    }

    void skip_symbol() { rest_.remove_prefix(rest_.empty() ? 0 : 1); }

    void read_tags() {
        while (skip_to_token()) {
            if (rest_.front() == '{' || rest_.front() == ';') {
                take_comment();
                continue;
            }
            if (rest_.front() != '[') break;
            const RawTag tag = read_raw_tag(rest_);
            if (!tag.name.empty()) game_.tags.push_back({std::string(tag.name), unescape_tag(tag.value)});
            rest_.remove_prefix(tag.length);
        }
    }

    void read_start() {
        const std::string variant = plain_variant(game_.tag("Variant"));
        const bool is_standard = matches_any(variant, {"standard", "normal", "chess", "classical", "orthodox"});
        game_.chess960 = names_chess960(variant);
        if (!is_standard && !game_.chess960 && !matches_any(variant, {"", "fromposition"})) {
            fail(record_.text, "it is of another variant, \"" + excerpt(game_.tag("Variant")) + '"',
                 PgnError::Kind::start);
            return;
        }
        const std::string_view fen = trim_spaces(game_.tag("FEN"));
        if (fen.empty() || fen == "?") return;
        try {
            game_.start = is_standard ? parse_fen(fen).without_chess960_castling() : parse_fen(fen);
            game_.chess960 |= game_.start.has_chess960_castling();
        } catch (const InvalidPosition& error) {
            fail(record_.text, "its FEN is invalid: " + to_utf8(error.what()), PgnError::Kind::start);
        }
    }

    void read_token() {
        switch (rest_.front()) {
            case '{':
            case ';': return keep_comment(take_comment());
            case '(': return skip_variation();
            case '*': return terminate(PgnResult::unknown);
            case '[':
            case '<': take_until<']', '>', '\n', '\r'>(); return;
            default: break;
        }
        const std::string_view word = first_word(rest_);
        rest_.remove_prefix(std::max<std::size_t>(word.size(), 1));
        if (!std::ranges::all_of(word, is_digit) || word.starts_with("00")) read_word(word);
    }

    std::string_view take_comment() {
        const bool is_braced = rest_.front() == '{';
        skip_symbol();
        if (!is_braced) return take_until<'\n', '\r'>();
        const std::string_view opening = rest_;
        const std::string_view comment = take_until<'}'>();
        if (rest_.empty()) fail(opening, "a comment is never closed");
        skip_symbol();
        return comment;
    }

    void keep_comment(std::string_view text) {
        text = trim_spaces(text);
        if (game_.moves.empty() || text.empty()) return;
        std::string& comment = game_.moves.back().comment;
        if (!comment.empty()) comment += ' ';
        std::string added = to_utf8(text);
        for (std::size_t i = 0; i < added.size(); ++i) {
            if (added[i] != '\r' || added[i + 1] != '\n') comment += is_line_break(added[i]) ? ' ' : added[i];
        }
    }

    void skip_variation() {
        const std::string_view opening = rest_;
        int depth = 0;
        do {
            take_until<'(', ')', '{', ';'>();
            if (rest_.empty()) return fail(opening, "a variation is never closed");
            if (rest_.front() == '{' || rest_.front() == ';') {
                take_comment();
                continue;
            }
            depth += rest_.front() == '(' ? 1 : -1;
            skip_symbol();
        } while (depth > 0);
    }

    void read_word(std::string_view word) {
        const std::string_view move = without_move_number(word);
        const SanReading reading = parse_san(position_, move);
        if (reading) return play(reading.move, word);
        if (const std::optional<PgnResult> result = parse_result(word)) return terminate(*result);
        if (matches_any(move, {"--", "Z0", "0000", "@@@@", "null"}))
            return refuse_move(move, "is a null move", move == "0000");
        if (read_detached_piece(move) || is_annotation(move) || read_move_with_result(move)) return;
        if (reading.error == SanError::invalid && skip_end_of_nested_comment()) return;
        refuse_move(move, describe(reading.error), reading.error == SanError::illegal);
    }

    /// "N f3", which must not pass for a sign and then a pawn's move.
    bool read_detached_piece(std::string_view piece) {
        const bool is_figurine = piece.size() == 3 && piece.starts_with("\xe2\x99");
        if (!is_figurine && (piece.size() != 1 || !is_letter(piece.front()))) return false;
        const std::string_view after = skip_blanks(rest_);
        const std::string_view squares = first_word(after);
        const SanReading reading = parse_san(position_, std::string(piece).append(squares));
        if (!reading || type_of(position_.piece_on(reading.move.from())) == PieceType::pawn) return false;
        if (piece == "N" && parse_san(position_, squares)) {
            refuse_move(piece, "is ambiguous: it may mark a novelty, or be a knight");
        } else {
            rest_ = after.substr(squares.size());
            play(reading.move, piece);
        }
        return true;
    }

    /// "Qd61-0"
    bool read_move_with_result(std::string_view word) {
        const std::size_t split = word.size() - std::min<std::size_t>(word.ends_with("1/2-1/2") ? 7 : 3, word.size());
        const std::optional<PgnResult> result = parse_result(word.substr(split));
        const SanReading reading = parse_san(position_, word.substr(0, split));
        if (!result || !reading) return false;
        play(reading.move, word);
        terminate(*result);
        return true;
    }

    /// PGN's comments do not nest, but people's do: {a {b} c}.
    bool skip_end_of_nested_comment() {
        const std::size_t brace = rest_.find_first_of("{}");
        const bool follows_comment = !game_.moves.empty() && game_.moves.back().comment.find('{') != std::string::npos;
        if (!follows_comment || brace == std::string_view::npos || rest_[brace] != '}') return false;
        rest_.remove_prefix(brace);
        return true;
    }

    void play(Move move, std::string_view word) {
        if (game_.moves.size() == max_game_plies) {
            return fail(word, "it is longer than the limit of " + std::to_string(max_game_plies) + " plies");
        }
        position_.play(move);
        game_.moves.push_back({move, {}});
    }

    void terminate(PgnResult result) {
        game_.result = game_.result == PgnResult::unknown || game_.result == result ? result : PgnResult::unknown;
        game_.closing_result = result;
        game_.is_terminated = true;
    }

    void refuse_move(std::string_view move, std::string_view complaint, bool is_illegal = false) {
        std::string message = std::to_string(position_.fullmove_number());
        message.append(position_.side_to_move() == Colour::white ? ". " : "... ").append(excerpt(move));
        fail(move, message.append(" ").append(complaint),
             is_illegal ? PgnError::Kind::illegal_move : PgnError::Kind::text);
    }

    void fail(std::string_view where, std::string message, PgnError::Kind kind = PgnError::Kind::text) {
        if (game_.error) return;
        std::uint64_t line = record_.place.line;
        for (const char* at = record_.text.data(); at < where.data(); ++at) {
            line += *at == '\r' || (*at == '\n' && (at == record_.text.data() || at[-1] != '\r'));
        }
        game_.error = PgnError{line, std::move(message), kind};
    }

    const TextRecord& record_;
    std::string_view rest_;
    PgnGame& game_;
    Position position_;
};

}  // namespace

bool names_chess960(std::string_view variant) {
    return matches_any(plain_variant(variant), {"chess960", "960", "fischerandom", "fischerrandom",
                                                "fischerrandomchess", "frc", "dfrc", "freestyle", "wild/fr"});
}

std::string_view PgnGame::tag(std::string_view name) const {
    const auto found =
        std::ranges::find_if(tags, [name](const PgnTag& t) { return equal_ignoring_case(t.name, name); });
    return found == tags.end() ? std::string_view() : found->value;
}

void parse_game(const TextRecord& record, PgnGame& game, std::size_t wanted_plies) {
    game.tags.clear();
    game.start = Position();
    game.moves.clear();
    game.line = record.place.line;
    game.is_terminated = false;
    game.error.reset();
    game.closing_result.reset();
    GameParser(record, game).parse(wanted_plies);
}

bool PgnReader::next(PgnGame& game) {
    TextRecord record;
    if (!records_.next(record)) return false;
    parse_game(record, game);
    return true;
}

}  // namespace assay
