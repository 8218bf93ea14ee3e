#pragma once

#include <bit>
#include <cstddef>
#include <string>
#include <string_view>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace assay {

// Unlike <cctype>, these take any char and ignore the locale.
[[nodiscard]] constexpr bool is_ascii(char symbol) {
    return static_cast<unsigned char>(symbol) < 0x80;
}
[[nodiscard]] constexpr bool is_digit(char symbol) {
    return symbol >= '0' && symbol <= '9';
}
[[nodiscard]] constexpr bool is_lower(char symbol) {
    return symbol >= 'a' && symbol <= 'z';
}
[[nodiscard]] constexpr char to_lower(char symbol) {
    return symbol >= 'A' && symbol <= 'Z' ? static_cast<char>(symbol - 'A' + 'a') : symbol;
}
[[nodiscard]] constexpr bool is_letter(char symbol) {
    return is_lower(to_lower(symbol));
}
[[nodiscard]] constexpr bool is_line_break(char symbol) {
    return symbol == '\n' || symbol == '\r';
}

[[nodiscard]] bool equal_ignoring_case(std::string_view a, std::string_view b);
[[nodiscard]] bool starts_ignoring_case(std::string_view text, std::string_view start);
[[nodiscard]] bool contains_ignoring_case(std::string_view text, std::string_view part);

/// The first of the given symbols in [from, end), or `end`.
template <char... Wanted>
[[nodiscard]] inline const char* find_any(const char* from, const char* end) {
#ifdef __SSE2__
    for (; end - from >= 16; from += 16) {
        const __m128i block = _mm_loadu_si128(reinterpret_cast<const __m128i*>(from));
        const int hits = _mm_movemask_epi8((_mm_cmpeq_epi8(block, _mm_set1_epi8(Wanted)) | ...));
        if (hits != 0) return from + std::countr_zero(static_cast<unsigned>(hits));
    }
#endif
    while (from < end && ((*from != Wanted) && ...)) ++from;
    return from;
}

/// The bytes of the well-formed UTF-8 character that starts the text; 0 if there is none.
[[nodiscard]] std::size_t utf8_width(std::string_view text);
void append_utf8(std::string& text, char32_t character);
/// Keeps what is UTF-8, and takes any other byte for Latin-1.
[[nodiscard]] std::string to_utf8(std::string_view text);

/// The bytes of a blank beyond ASCII that starts the text, such as a non-breaking space or a byte-order mark; or 0.
[[nodiscard]] std::size_t wide_blank_width(std::string_view text);

/// The same for any blank: those, spaces and control characters, but not line breaks.
[[nodiscard]] inline std::size_t blank_width(std::string_view text) {
    if (text.empty()) return 0;
    if (!is_ascii(text.front())) return wide_blank_width(text);
    return text.front() <= ' ' && !is_line_break(text.front()) ? 1 : 0;
}

[[nodiscard]] inline std::string_view skip_blanks(std::string_view text) {
    while (const std::size_t width = blank_width(text)) text.remove_prefix(width);
    return text;
}

/// Without spaces, control characters and line breaks at either end.
[[nodiscard]] std::string_view trim_spaces(std::string_view text);

/// The start of someone's text, made safe to show in a message.
[[nodiscard]] std::string excerpt(std::string_view text);

}  // namespace assay
