#include <algorithm>

#include "notation/fen.hpp"
#include "notation/pgn.hpp"
#include "notation/san.hpp"
#include "notation/text.hpp"

namespace assay {
namespace {

constexpr std::array<std::string_view, 6> roster_tags{"Event", "Site", "Date", "Round", "White", "Black"};
constexpr std::array<std::string_view, 4> derived_tags{"Result", "SetUp", "FEN", "Variant"};

/// UTF-8 with spaces for control characters.
std::string printable_text(std::string_view text) {
    std::string printable = to_utf8(text);
    std::ranges::replace_if(printable, [](char symbol) { return static_cast<unsigned char>(symbol) < ' '; }, ' ');
    return printable;
}

/// With only the characters that the standard allows.
std::string tag_name(std::string_view name) {
    std::string symbols = name.empty() || !is_letter(name.front()) ? "Tag" : "";
    for (const char symbol : name) symbols += is_letter(symbol) || is_digit(symbol) ? symbol : '_';
    return symbols;
}

void write_tag(std::string& text, std::string_view name, std::string_view value) {
    text += '[';
    text += name;
    text += " \"";
    for (const char symbol : printable_text(value)) {
        if (symbol == '"' || symbol == '\\') text += '\\';
        text += symbol;
    }
    text += "\"]\n";
}

void write_tags(std::string& text, const PgnGame& game) {
    for (const std::string_view name : roster_tags) {
        const std::string_view value = game.tag(name);
        write_tag(text, name, !value.empty() ? value : name == "Date" ? "????.??.??" : "?");
    }
    write_tag(text, "Result", to_string(game.result));

    // The standard's export format has all other tags in the ASCII order of their names.
    const std::string fen = game.chess960 || game.start != Position() ? to_fen(game.start) : "";
    std::vector<std::pair<std::string, std::string_view>> others;
    if (game.chess960) others.emplace_back("Variant", "Chess960");
    if (!fen.empty()) {
        others.emplace_back("SetUp", "1");
        others.emplace_back("FEN", fen);
    }
    for (const PgnTag& tag : game.tags) {
        const auto is_named = [&tag](std::string_view name) { return equal_ignoring_case(name, tag.name); };
        if (std::ranges::none_of(roster_tags, is_named) && std::ranges::none_of(derived_tags, is_named)) {
            others.emplace_back(tag_name(tag.name), tag.value);
        }
    }
    std::ranges::stable_sort(others, {}, &decltype(others)::value_type::first);
    for (const auto& [name, value] : others) write_tag(text, name, value);
}

class WrappedText {
public:
    explicit WrappedText(std::string& text) : text_(text), line_start_(text.size()) {}

    void add(std::string_view word) {
        constexpr std::size_t columns = 79;
        if (text_.size() > line_start_) {
            const bool fits = text_.size() - line_start_ + 1 + word.size() <= columns;
            text_ += fits ? ' ' : '\n';
            if (!fits) line_start_ = text_.size();
        }
        text_ += word;
    }

    void end_line() {
        if (text_.size() > line_start_) text_ += '\n';
        line_start_ = text_.size();
    }

    void add_comment(std::string_view comment) {
        std::string braced = printable_text(trim_spaces(comment));
        std::ranges::replace(braced, '{', '(');
        std::ranges::replace(braced, '}', ')');
        braced.insert(0, 1, '{') += '}';
        // A line that starts with a bracket or a percent sign would mean something else to other readers.
        std::size_t start = 0;
        for (std::size_t i = 0; i < braced.size(); ++i) {
            if (braced[i] != ' ' || braced[i + 1] == '[' || braced[i + 1] == '%' || braced[i + 1] == ' ') continue;
            add(std::string_view(braced).substr(start, i - start));
            start = i + 1;
        }
        add(std::string_view(braced).substr(start));
    }

private:
    std::string& text_;
    std::size_t line_start_;
};

std::string write_game(const PgnGame& game, bool is_terse) {
    std::string text;
    write_tags(text, game);
    text += '\n';

    WrappedText movetext(text);
    Position position = game.start;
    bool is_interrupted = true;
    for (const auto& [move, comment] : game.moves) {
        const bool is_white = position.side_to_move() == Colour::white;
        if (is_terse && is_white) movetext.end_line();
        std::string numbered;
        if (is_white || is_interrupted) {
            numbered = std::to_string(position.fullmove_number()).append(is_white ? ". " : "... ");
        }
        movetext.add(numbered += to_san(position, move));
        position.play(move);
        is_interrupted = !comment.empty() && !is_terse;
        if (!comment.empty()) movetext.add_comment(comment);
    }
    movetext.add(to_string(game.result));
    return text += "\n\n";
}

}  // namespace

std::string_view to_string(PgnResult result) {
    switch (result) {
        case PgnResult::white_wins: return "1-0";
        case PgnResult::black_wins: return "0-1";
        case PgnResult::draw: return "1/2-1/2";
        default: return "*";
    }
}

std::string to_pgn(const PgnGame& game) {
    return write_game(game, false);
}

std::string to_terse_pgn(const PgnGame& game) {
    return write_game(game, true);
}

}  // namespace assay
