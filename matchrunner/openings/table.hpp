#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

/// A spreadsheet or a list of named openings: a game to a row, with cells parted by tabs, commas, semicolons or bars.
namespace assay::runner {

/// The number of lines above the first row, if the text starts such a table.
[[nodiscard]] std::optional<std::uint64_t> table_heading_lines(std::string_view head);

/// The cell that holds the moves; empty if none does.
[[nodiscard]] std::string_view moves_cell(std::string_view row);

/// It has no letter or digit: only separators, or a rule such as "|---|---|".
[[nodiscard]] bool is_empty_row(std::string_view row);

}  // namespace assay::runner
