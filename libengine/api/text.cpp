#include "api/text.hpp"

#include <stdexcept>

namespace assay {

std::int64_t to_integer(std::string_view what, std::string_view text, std::int64_t min, std::int64_t max) {
    const auto number = to_number<std::int64_t>(text);
    if (number && *number >= min && *number <= max) return *number;
    const std::string range = max != INT64_MAX   ? " from " + std::to_string(min) + " to " + std::to_string(max)
                              : min != INT64_MIN ? " of at least " + std::to_string(min)
                                                 : "";
    throw std::invalid_argument(std::string(what) + " must be a whole number" + range + ", not " + in_quotes(text));
}

bool to_boolean(std::string_view what, std::string_view text) {
    const auto matches = [&](std::string_view word) { return equal_ignoring_case(text, word); };
    if (matches("true") || matches("on") || matches("1")) return true;
    if (matches("false") || matches("off") || matches("0")) return false;
    throw std::invalid_argument(std::string(what) + " must be true or false, not " + in_quotes(text));
}

}  // namespace assay
