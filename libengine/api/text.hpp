#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "notation/numbers.hpp"
#include "notation/text.hpp"

namespace assay {

/// Someone's text, for a message.
[[nodiscard]] inline std::string in_quotes(std::string_view text) {
    return std::string("\"").append(excerpt(text)).append("\"");
}

/// Throws std::invalid_argument, naming `what`, unless `text` is a whole number within the bounds.
[[nodiscard]] std::int64_t to_integer(std::string_view what, std::string_view text, std::int64_t min, std::int64_t max);

/// Reads true, false, on, off, 1 or 0; throws std::invalid_argument, naming `what`, at anything else.
[[nodiscard]] bool to_boolean(std::string_view what, std::string_view text);

}  // namespace assay
