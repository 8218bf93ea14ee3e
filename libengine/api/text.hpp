#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "notation/text.hpp"

namespace assay {

/// The number that the whole of `text` spells.
template <typename Number>
[[nodiscard]] std::optional<Number> to_number(std::string_view text) {
    if (text.starts_with('+')) text.remove_prefix(1);
    Number number{};
    const char* const last = text.data() + text.size();
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, number);
    return error == std::errc{} && end == last ? std::optional(number) : std::nullopt;
}

/// Someone's text, for a message.
[[nodiscard]] inline std::string in_quotes(std::string_view text) {
    return std::string("\"").append(excerpt(text)).append("\"");
}

/// Throws std::invalid_argument, naming `what`, unless `text` is a whole number within the bounds.
[[nodiscard]] std::int64_t to_integer(std::string_view what, std::string_view text, std::int64_t min, std::int64_t max);

/// Reads true, false, on, off, 1 or 0; throws std::invalid_argument, naming `what`, at anything else.
[[nodiscard]] bool to_boolean(std::string_view what, std::string_view text);

}  // namespace assay
