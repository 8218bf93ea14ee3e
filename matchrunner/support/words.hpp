#pragma once

#include "notation/numbers.hpp"
#include "notation/text.hpp"
#include "notation/words.hpp"

/// The runner's names for what notation/ provides.
namespace assay::runner {

inline constexpr auto& equal_in_any_case = equal_ignoring_case;
inline constexpr auto& starts_in_any_case = starts_ignoring_case;
inline constexpr auto& contains_in_any_case = contains_ignoring_case;

template <typename Number>
[[nodiscard]] std::optional<Number> as_number(std::string_view text) {
    return to_number<Number>(text);
}

}  // namespace assay::runner
