#pragma once

#include <string_view>

// The pieces of PGN that both the scanner, which finds games, and the parser, which reads them, must agree on.

namespace assay {

struct RawTag {
    std::string_view name;
    /// Still escaped.
    std::string_view value;
    bool is_quoted = false;
    /// Up to the closing bracket or, without one, to the end of the line.
    std::size_t length = 0;
};

/// `text` starts with '['.
[[nodiscard]] RawTag read_raw_tag(std::string_view text);

/// Whether the text starts with a bracket, a name and a quote: a tag beyond doubt.
[[nodiscard]] bool starts_with_tag(std::string_view text);

/// Skips blanks, dots and commas, but not line breaks.
[[nodiscard]] std::string_view skip_separators(std::string_view text);

/// The move, number, result or annotation that starts the text; empty at a separator, bracket or comment.
[[nodiscard]] std::string_view first_word(std::string_view text);

/// "e4" for "1e4" or "1:e4", and nothing for "12". Castling with zeros is not a number.
[[nodiscard]] std::string_view without_move_number(std::string_view word);

/// A line that is meant for other programs, or for people.
[[nodiscard]] constexpr bool starts_escaped_line(char symbol) {
    return symbol == '%' || symbol == '#' || symbol == ';';
}

}  // namespace assay
