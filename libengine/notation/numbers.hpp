#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace assay {

/// Takes the number that `text` starts with off it. A plus sign is allowed, and the locale plays no part.
template <typename Number>
[[nodiscard]] std::optional<Number> take_number(std::string_view& text) {
    const char* const first = text.data() + (text.starts_with('+') ? 1 : 0);
    Number number{};
    const auto [end, error] = std::from_chars(first, text.data() + text.size(), number);
    if (error != std::errc()) return std::nullopt;
    text.remove_prefix(end - text.data());
    return number;
}

/// The number that the whole of `text` spells.
template <typename Number>
[[nodiscard]] std::optional<Number> to_number(std::string_view text) {
    const std::optional<Number> number = take_number<Number>(text);
    return text.empty() ? number : std::nullopt;
}

}  // namespace assay
