#pragma once

#include "results/totals.hpp"
#include "support/text.hpp"

namespace assay::runner::fastchess {

/// A match's block of results, or a tournament's table.
[[nodiscard]] Lines results_lines(const Totals& totals);

/// cutechess's "Score of A vs B: ...", for the two engines of this game.
[[nodiscard]] std::string score_line(const Totals& totals, const GameRecord& record);

/// Nothing unless an SPRT has concluded.
[[nodiscard]] Lines conclusion_lines(const Totals& totals);

}  // namespace assay::runner::fastchess
