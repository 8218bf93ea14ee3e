#pragma once

#include "report/html/parts.hpp"
#include "results/totals.hpp"

namespace assay::runner::html {

[[nodiscard]] Markup endings_card(const Totals& totals);
[[nodiscard]] Markup engine_cards(const Totals& totals, bool has_candidate);
[[nodiscard]] Markup hosts_card(const Totals& totals);
[[nodiscard]] Markup faults_card(const Totals& totals);
[[nodiscard]] Markup viewer_card(const Totals& totals, bool has_candidate);

/// The files beside this one, which the build compiles in.
extern const std::string_view style_sheet;
extern const std::string_view viewer_markup;
extern const std::string_view viewer_script;

}  // namespace assay::runner::html
