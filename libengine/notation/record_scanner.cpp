#include "notation/record_scanner.hpp"

#include <cstring>
#include <optional>

#include "notation/pgn_syntax.hpp"
#include "notation/san.hpp"

namespace assay {
namespace {

/// How far a guess looks ahead, so that no line takes quadratic time.
constexpr std::size_t usual_line_bytes = 256;

/// The first move of a line such as "1. e4" or "1) e4", if it has that shape.
std::string_view move_numbered_one(std::string_view line) {
    if (!line.starts_with('1') || (line.size() > 1 && is_digit(line[1]))) return {};
    line.remove_prefix(line.substr(1).starts_with(')') ? 2 : 1);
    return first_word(skip_separators(line));
}

/// Plays up to `most` words of a line; false at the first that is no legal move.
bool play_words(Position& position, std::string_view line, int most) {
    for (std::string_view word; most > 0 && !(word = first_word(line = skip_separators(line))).empty(); --most) {
        const SanReading reading = parse_san(position, word);
        if (!reading) return false;
        position.play(reading.move);
        line.remove_prefix(word.size());
    }
    return true;
}

bool opens_bare_game(std::string_view line) {
    Position position;
    return !first_word(line).empty() && play_words(position, line, 2);
}

/// Legal from the start, and longer than the pair of moves that a scoresheet has on a line.
bool is_bare_opening(std::string_view line) {
    Position position;
    if (!play_words(position, line, max_game_plies)) return false;
    return 2 * (position.fullmove_number() - 1) + index_of(position.side_to_move()) > 2;
}

/// Finds where a game starts and ends. It looks at as few bytes as it can, since a pool is indexed with it.
class GameScanner {
public:
    GameScanner(std::string_view text, std::uint64_t line, bool is_last)
        : at_(text.data()), end_(at_ + text.size()), line_start_(at_), line_(line), is_last_(is_last) {}

    RecordScan scan(RecordFormat format) {
        const std::uint64_t gap_line = line_;
        skip_gap(format);
        const char* const begin = at_;
        const std::uint64_t first_line = at_ < end_ ? line_ : gap_line;
        if (format == RecordFormat::lines) {
            to_line_end();
        } else if (at_ < end_ && (*at_ != '[' || skip_tags())) {
            skip_moves(at_ == begin);
        }
        return {{begin, at_}, first_line, at_, line_, at_ < end_ || is_last_};
    }

private:
    [[nodiscard]] std::string_view rest() const { return {at_, end_}; }

    /// With its size known, the comparison is a single instruction or two.
    template <std::size_t Size>
    [[nodiscard]] bool is_at(const char (&literal)[Size]) const {
        return rest().size() >= Size - 1 && std::memcmp(at_, literal, Size - 1) == 0;
    }

    [[nodiscard]] bool is_at_tag() const { return is_at("[Event \"") || starts_with_tag(rest()); }

    void to_line_end() {
        at_ = find_any<'\n', '\r'>(at_, end_);
        check_line_length();
    }

    void check_line_length() const {
        if (static_cast<std::size_t>(at_ - line_start_) > max_line_bytes) refuse_long_line(line_);
    }

    void pass_line_break() {
        check_line_length();
        at_ += is_at("\r\n") ? 2 : 1;
        line_start_ = at_;
        ++line_;
    }

    /// To the next symbol that is not blank, on any line; false at the end.
    bool skip_space() {
        while (at_ < end_) {
            if (static_cast<signed char>(*at_) > ' ') return true;
            if (is_line_break(*at_)) {
                pass_line_break();
            } else if (const std::size_t width = blank_width(rest())) {
                at_ += width;
            } else {
                return true;
            }
        }
        return false;
    }

    /// Passes titles, notes and the like.
    void skip_gap(RecordFormat format) {
        while (skip_space()) {
            if (starts_escaped_line(*at_)) {
                to_line_end();
            } else if (*at_ == '{' && format == RecordFormat::pgn) {
                skip_comment();
            } else if (format == RecordFormat::lines || is_at_tag() || opens_game()) {
                return;
            } else {
                // A name or a quote may stand before the moves: "Ruy Lopez: 1. e4 e5".
                at_ = find_any<'\n', '\r', ':', '\t', '"', '['>(at_ + (*at_ == '['), end_);
                if (at_ < end_ && (*at_ == ':' || *at_ == '"')) ++at_;
            }
        }
    }

    [[nodiscard]] bool opens_game() const {
        const std::string_view ahead = rest().substr(0, usual_line_bytes);
        if (*at_ == '[') return !read_raw_tag(ahead).value.empty() && is_letter(ahead[1]);
        return parse_san(Position(), move_numbered_one(ahead)).error != SanError::invalid || opens_bare_game(ahead);
    }

    /// False if the game has nothing but tags.
    bool skip_tags() {
        const std::string_view first_name = is_at("[Event ") ? "Event" : first_word(rest().substr(1));
        for (bool is_first = true; skip_space(); is_first = false) {
            if (*at_ == '[') {
                if (!is_first && repeats(first_name)) return false;
                skip_tag_line();
            } else if (starts_escaped_line(*at_)) {
                to_line_end();
            } else if (*at_ != '{') {
                return true;
            } else if (!skip_comment()) {
                return false;
            }
        }
        return false;
    }

    [[nodiscard]] bool repeats(std::string_view name) const {
        const auto size = static_cast<std::ptrdiff_t>(name.size());
        return size > 0 && end_ - at_ > size + 1 && at_[1] == name[0] && at_[size + 1] == ' ' &&
               std::string_view(at_ + 1, name.size()) == name;
    }

    void skip_tag_line() {
        const char* const horizon = at_ + std::min(rest().size(), usual_line_bytes);
        const char* const line_end = find_any<'\n', '\r'>(at_, horizon);
        if (line_end < horizon && line_end[-1] == ']') {
            at_ = line_end;
            pass_line_break();
        } else {
            at_ += read_raw_tag(rest()).length;
        }
    }

    /// False if the comment is never closed, and the next game has been reached instead.
    bool skip_comment() {
        for (const char* closing = nullptr; (at_ = find_any<'}', '\n', '\r'>(at_, end_)) < end_;) {
            if (*at_ == '}') {
                ++at_;
                break;
            }
            pass_line_break();
            if (closing || !is_at_tag()) continue;
            // A note may quote a tag. Then its closing brace is near, and comes before any opening one.
            constexpr std::ptrdiff_t reach = 64 << 10;
            const char* const horizon = at_ + std::min(end_ - at_, reach);
            closing = find_any<'{', '}'>(at_, horizon);
            if (closing == end_ && !is_last_) continue;  // the answer lies in text yet to come
            if (closing == horizon || *closing == '{') return false;
        }
        return true;
    }

    /// `at_` is at a dash.
    [[nodiscard]] std::size_t result_tail() const {
        if (at_[-1] == '2') return is_at("-1/2") ? 4 : 0;
        const bool is_win = at_[-1] == '1' ? is_at("-0") && !is_at("-0-") : at_[-1] == '0' && is_at("-1");
        return is_win ? 2 : 0;
    }

    void skip_moves(bool is_untagged) {
        const char* const begin = at_;
        const bool is_numbered = *at_ == '1' && !is_at("1..");
        std::optional<Position> bare;
        if (is_untagged && *at_ != '1') play_words(bare.emplace(), rest(), max_game_plies);

        int depth = 0;
        while ((at_ = find_any<'\n', '\r', '{', '(', ')', ';', '[', '*', '-'>(at_, end_)) < end_) {
            const char symbol = *at_;
            if (is_line_break(symbol)) {
                if (!skip_space() || (depth == 0 && opens_next_game(is_numbered, bare))) return;
                if (starts_escaped_line(*at_)) to_line_end();
            } else if (symbol == '{') {
                if (!skip_comment()) return;
            } else if (symbol == ';') {
                to_line_end();
            } else if (symbol == '[' && is_at_tag()) {
                return;
            } else if (const std::size_t tail = symbol == '-' && at_ > begin ? result_tail() : symbol == '*';
                       tail > 0 && depth == 0) {
                at_ += tail;
                break;
            } else {
                depth = std::max(0, depth + (symbol == '(') - (symbol == ')'));
                if (depth > max_variation_depth) refuse_nesting();
                ++at_;
            }
        }
        check_line_length();
    }

    /// In a list of lines with neither tags nor results, only the moves tell where the next one starts.
    bool opens_next_game(bool is_numbered, std::optional<Position>& bare) const {
        if (bare && opens_next_bare_game(*bare)) return true;
        if (!is_numbered && !bare) return false;
        if (*at_ == '1') return !is_at("1..") && opens_with_first_move(rest());
        if (is_digit(*at_) || *at_ == '[') return false;
        const char* const colon = find_any<'\n', '\r', '{', '(', ';', ':', '\t'>(at_, end_);
        if (colon == end_ || (*colon != ':' && *colon != '\t')) return false;
        return opens_with_first_move(skip_blanks({colon + 1, end_}));
    }

    bool opens_next_bare_game(Position& reached) const {
        return is_bare_opening(rest()) || (!play_words(reached, rest(), max_game_plies) && opens_bare_game(rest()));
    }

    static bool opens_with_first_move(std::string_view line) {
        const std::string_view move = move_numbered_one(line);
        return !move.empty() && parse_san(Position(), move);
    }

    [[noreturn]] void refuse_nesting() const {
        throw TextLimitError(line_,
                             "variations are nested deeper than the limit of " + std::to_string(max_variation_depth));
    }

    const char* at_;
    const char* end_;
    const char* line_start_;
    std::uint64_t line_;
    bool is_last_;
};

}  // namespace

RecordScan scan_record(std::string_view text, RecordFormat format, std::uint64_t line, bool is_last) {
    return GameScanner(text, line, is_last).scan(format);
}

void refuse_long_line(std::uint64_t line) {
    throw TextLimitError(line, "the line is longer than the limit of " + std::to_string(max_line_bytes >> 20) + " MiB");
}

}  // namespace assay
