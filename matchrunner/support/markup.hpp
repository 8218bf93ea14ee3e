#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

namespace assay::runner::html {

/// Text that is markup already. Any other text is escaped on its way into a page, so a name is never anything else.
struct Markup {
    std::string text;

    Markup& operator+=(const Markup& more) {
        text += more.text;
        return *this;
    }
    friend Markup operator+(Markup first, const Markup& second) { return first += second; }
};

/// Safe as content and in a quoted attribute.
[[nodiscard]] std::string escaped(std::string_view text);

template <typename Value>
[[nodiscard]] auto as_argument(const Value& value) {
    if constexpr (std::is_same_v<Value, Markup>) {
        return std::string_view(value.text);
    } else if constexpr (std::is_arithmetic_v<Value>) {
        return value;
    } else {
        return escaped(value);
    }
}

/// Like fmt::format.
template <typename... Values>
[[nodiscard]] Markup markup(fmt::format_string<decltype(as_argument(std::declval<Values>()))...> pattern,
                            const Values&... values) {
    return {fmt::format(pattern, as_argument(values)...)};
}

}  // namespace assay::runner::html
