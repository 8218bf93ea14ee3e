#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>

namespace assay::runner {

[[nodiscard]] constexpr bool is_blank(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r';
}

[[nodiscard]] constexpr std::string_view without_blanks(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

[[nodiscard]] constexpr bool same_letter(char a, char b) {
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    return lower(a) == lower(b);
}

[[nodiscard]] inline bool equal_in_any_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, same_letter);
}

[[nodiscard]] inline bool starts_in_any_case(std::string_view text, std::string_view start) {
    return equal_in_any_case(text.substr(0, start.size()), start);
}

[[nodiscard]] inline bool contains_in_any_case(std::string_view text, std::string_view part) {
    return !std::ranges::search(text, part, same_letter).empty();
}

/// Takes the number that `text` starts with off it.
template <typename Number>
[[nodiscard]] std::optional<Number> take_number(std::string_view& text) {
    const char* first = text.data() + (text.starts_with('+') ? 1 : 0);
    Number number{};
    const auto [end, error] = std::from_chars(first, text.data() + text.size(), number);
    if (error != std::errc()) return std::nullopt;
    text.remove_prefix(end - text.data());
    return number;
}

/// Empty unless all of `text` is the number.
template <typename Number>
[[nodiscard]] std::optional<Number> as_number(std::string_view text) {
    const auto number = take_number<Number>(text);
    return text.empty() ? number : std::nullopt;
}

/// Walks over the words of a line.
class Words {
public:
    explicit Words(std::string_view text) : rest_(without_blanks(text)) {}

    [[nodiscard]] bool empty() const { return rest_.empty(); }
    [[nodiscard]] std::string_view rest() const { return rest_; }
    [[nodiscard]] std::string_view peek() const {
        return rest_.substr(0, std::ranges::find_if(rest_, is_blank) - rest_.begin());
    }

    /// Empty at the end.
    std::string_view next() {
        const std::string_view word = peek();
        rest_ = without_blanks(rest_.substr(word.size()));
        return word;
    }

    /// Passes the next word if it is this one.
    bool skip(std::string_view word) {
        if (peek() != word) return false;
        next();
        return true;
    }

    /// The text up to the first word for which `is_end` holds, or all of it.
    template <typename Predicate>
    std::string_view until(Predicate is_end) {
        const std::string_view all = rest_;
        while (!empty() && !is_end(peek())) next();
        return without_blanks(all.substr(0, all.size() - rest_.size()));
    }

private:
    std::string_view rest_;
};

}  // namespace assay::runner
