#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/limits.hpp"
#include "support/markup.hpp"

namespace assay::runner::html {

using Row = std::vector<std::string>;

/// The first `text_columns` are set to the left, and the others, which hold figures, to the right.
[[nodiscard]] Markup table(const Row& heads, const std::vector<Row>& rows, std::size_t text_columns = 1);
/// Nothing if there is no content.
[[nodiscard]] Markup card(std::string_view title, std::string_view caption, const Markup& content);
/// Cards side by side, as many as fit.
[[nodiscard]] Markup card_grid(const Markup& cards, std::string_view width = "wide");
[[nodiscard]] Markup tile(std::string_view label, std::string_view value, std::string_view detail = {});

/// "12,345"
[[nodiscard]] std::string grouped(std::int64_t count);
/// "51.4%"
[[nodiscard]] std::string percent(double fraction);
/// A likelihood, which is never shown as a certainty.
[[nodiscard]] std::string chance(double likelihood);
/// "depth 8", "5,000 nodes", "0.1 s a move" or "10+0.1"
[[nodiscard]] std::string limit_text(const Limits& limits);
/// With a sign, and with proper ones for minus and infinity.
[[nodiscard]] std::string signed_figure(double value, int decimals = 1);
/// "+9.6 ± 11.8"
[[nodiscard]] std::string with_error(double value, double error);
/// "Fifty moves" for "fifty_moves".
[[nodiscard]] std::string in_words(std::string_view name);

}  // namespace assay::runner::html
