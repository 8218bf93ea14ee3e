#include "notation/pgn_syntax.hpp"

#include <algorithm>
#include <array>

#include "notation/text.hpp"

namespace assay {
namespace {

/// Straight quotes, or the curly ones that word processors put in their place.
std::size_t quote_width(std::string_view text) {
    if (text.starts_with('"') || text.starts_with('\'') || text.starts_with('\x93') || text.starts_with('\x94')) {
        return 1;
    }
    return text.starts_with("\u201c") || text.starts_with("\u201d") || text.starts_with("\u201e") ? 3 : 0;
}

std::string_view take_tag_name(std::string_view& text) {
    text = skip_blanks(text.substr(1));
    std::size_t length = 0;
    while (length < text.size() && (is_letter(text[length]) || is_digit(text[length]) || text[length] == '_')) ++length;
    const std::string_view name = text.substr(0, length);
    text = skip_blanks(text.substr(length));
    return name;
}

std::size_t wide_separator_width(std::string_view text) {
    if (text.starts_with("\u2026")) return 3;
    return text.starts_with('\x85') ? 1 : wide_blank_width(text);  // the same ellipsis, as Windows saves it
}

constexpr std::array<bool, 256> is_plain_word_symbol = [] {
    std::array<bool, 256> table{};
    for (char symbol = '!'; symbol <= '~'; ++symbol) {
        table[symbol] = std::string_view("{}()[]<>;,.$*\"").find(symbol) == std::string_view::npos;
    }
    return table;
}();

}  // namespace

RawTag read_raw_tag(std::string_view text) {
    std::string_view rest = text;
    RawTag tag;
    tag.name = take_tag_name(rest);
    const auto length_to = [&](const char* end) { return static_cast<std::size_t>(end - text.data()); };

    const std::size_t opening = quote_width(rest);
    tag.is_quoted = opening > 0;
    rest.remove_prefix(opening);
    // Quotes inside the value are often not escaped, so only one before a bracket closes it.
    std::size_t size = 0;
    for (; size < rest.size() && !is_line_break(rest[size]); ++size) {
        const std::string_view ahead = rest.substr(size);
        if (ahead.starts_with("\\\\") || ahead.starts_with("\\\"")) {
            ++size;
            continue;
        }
        const std::size_t closing = rest[size] == '\'' && rest.data()[-1] != '\'' ? 0 : quote_width(ahead);
        const std::string_view after = closing > 0 ? skip_blanks(ahead.substr(closing)) : ahead;
        if ((closing > 0) == tag.is_quoted && after.starts_with(']')) {
            return {tag.name, rest.substr(0, size), tag.is_quoted, length_to(after.data() + 1)};
        }
    }
    tag.length = length_to(rest.data() + size);
    tag.value = trim_spaces(rest.substr(0, size));
    if (tag.value.ends_with(']')) tag.value.remove_suffix(1);
    if (tag.value.ends_with('"')) tag.value.remove_suffix(1);
    return tag;
}

bool starts_with_tag(std::string_view text) {
    if (!text.starts_with('[')) return false;
    const std::string_view name = take_tag_name(text);
    return !name.empty() && is_letter(name.front()) && quote_width(text) > 0;
}

std::string_view skip_separators(std::string_view text) {
    while (!text.empty()) {
        const char symbol = text.front();
        const bool is_mark = symbol == '.' || symbol == ',' || symbol == '"';
        const std::size_t width = is_mark ? 1 : is_ascii(symbol) ? blank_width(text) : wide_separator_width(text);
        if (width == 0) break;
        text.remove_prefix(width);
    }
    return text;
}

std::string_view first_word(std::string_view text) {
    std::size_t size = 0;
    for (;;) {
        while (size < text.size() && is_plain_word_symbol[static_cast<unsigned char>(text[size])]) ++size;
        if (size == text.size() || text[size] == ' ') break;
        const std::string_view ahead = text.substr(size);
        if (!is_ascii(ahead.front()) && wide_separator_width(ahead) == 0) {
            size += std::max<std::size_t>(utf8_width(ahead), 1);
        } else if (size > 0 && text[size - 1] == 'e' && ahead.starts_with(".p")) {
            size += 2;  // e.p.
        } else if (size > 1 && ahead.size() > 2 && ahead[0] == '(' && is_letter(ahead[1]) && ahead[2] == ')') {
            size += 3;  // e8(Q)
        } else {
            break;
        }
    }
    return text.substr(0, size);
}

std::string_view without_move_number(std::string_view word) {
    if (word.empty() || word.front() == '0' || !is_digit(word.front())) return word;
    while (!word.empty() && is_digit(word.front())) word.remove_prefix(1);
    if (word.starts_with(':') || word.starts_with('-')) word.remove_prefix(1);
    return word;
}

}  // namespace assay
