#include "notation/text.hpp"

#include <algorithm>

namespace assay {
namespace {

constexpr bool is_space_or_control(char symbol) {
    return static_cast<unsigned char>(symbol) <= ' ' || symbol == '\x7f';
}

}  // namespace

bool equal_ignoring_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, to_lower, to_lower);
}

bool starts_ignoring_case(std::string_view text, std::string_view start) {
    return equal_ignoring_case(text.substr(0, start.size()), start);
}

bool contains_ignoring_case(std::string_view text, std::string_view part) {
    return !std::ranges::search(text, part, {}, to_lower, to_lower).empty();
}

std::size_t utf8_width(std::string_view text) {
    if (text.empty()) return 0;
    const auto byte = [text](std::size_t index) { return static_cast<unsigned char>(text[index]); };
    if (byte(0) < 0x80) return 1;
    const auto width = static_cast<std::size_t>(std::countl_one(byte(0)));
    if (width < 2 || width > 4 || width > text.size()) return 0;
    char32_t character = byte(0) & (0x7f >> width);
    for (std::size_t i = 1; i < width; ++i) {
        if ((byte(i) & 0xc0) != 0x80) return 0;
        character = character << 6 | (byte(i) & 0x3f);
    }
    const char32_t least = width == 2 ? 0x80 : width == 3 ? 0x800 : 0x10000;
    const bool is_surrogate = character >= 0xd800 && character <= 0xdfff;
    return character >= least && character <= 0x10ffff && !is_surrogate ? width : 0;
}

void append_utf8(std::string& text, char32_t character) {
    const int trailing = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    const char32_t lead = trailing == 0 ? 0 : 0xff80 >> trailing;
    text += static_cast<char>(lead | character >> (6 * trailing));
    for (int i = trailing - 1; i >= 0; --i) text += static_cast<char>(0x80 | ((character >> (6 * i)) & 0x3f));
}

std::string to_utf8(std::string_view text) {
    if (std::ranges::all_of(text, is_ascii)) return std::string(text);
    std::string converted;
    while (!text.empty()) {
        const std::size_t width = utf8_width(text);
        if (width == 0) append_utf8(converted, static_cast<unsigned char>(text.front()));
        converted += text.substr(0, width);
        text.remove_prefix(std::max<std::size_t>(width, 1));
    }
    return converted;
}

std::size_t wide_blank_width(std::string_view text) {
    using namespace std::string_view_literals;
    // Non-breaking space in Latin-1 and UTF-8, its narrow form, word joiner, ideographic space, byte-order mark.
    for (const auto blank : {"\xa0"sv, "\xc2\xa0"sv, "\u202f"sv, "\u2060"sv, "\u3000"sv, "\ufeff"sv}) {
        if (text.starts_with(blank)) return blank.size();
    }
    // U+2000 to U+200F: typographic spaces and marks of no width.
    return text.size() >= 3 && text.starts_with("\xe2\x80") && (text[2] & 0xf0) == 0x80 ? 3 : 0;
}

std::string_view trim_spaces(std::string_view text) {
    while (!text.empty() && is_space_or_control(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space_or_control(text.back())) text.remove_suffix(1);
    return text;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 40;
    std::string shown = to_utf8(text.substr(0, longest));
    std::ranges::replace_if(shown, is_space_or_control, ' ');
    return text.size() > longest ? shown + "..." : shown;
}

}  // namespace assay
