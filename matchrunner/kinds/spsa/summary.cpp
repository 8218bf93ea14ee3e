#include <fmt/format.h>

#include "kinds/common_summary.hpp"
#include "kinds/spsa/spsa.hpp"

namespace assay::runner {

Summary summarise(const SpsaState& state, RunState run_state) {
    const Totals& totals = state.totals();
    const Tally plus = state.tally();
    Summary summary = common_summary(totals, run_state);
    summary.lines = {fmt::format("PARAMETERS={} GAMES={} TC={}{}", state.parameters().size(), plus.games(),
                                 to_string(totals.config().engines[0].limits), aborted_key(totals))};
    summary.figures = {{"games", plus.games()}, {"parameters", Json::array()}};
    for (std::size_t index = 0; index < state.parameters().size(); ++index) {
        const SpsaParameter& parameter = state.parameters()[index];
        summary.lines.push_back(fmt::format("{}={}", parameter.name, state.value_text(index)));
        summary.figures["parameters"].push_back({{"name", parameter.name},
                                                 {"start", parameter.start},
                                                 {"value", state.values()[index]},
                                                 {"option", state.value_text(index)}});
    }
    if (plus.pair_count() >= fewest_pairs_to_judge && is_all_tied(plus)) {
        summary.warnings.emplace_back(
            "every pair was tied, so nothing moved: do these options change how the engine plays?");
    }
    return summary;
}

Status status_of(const SpsaState& state) {
    constexpr std::size_t most_on_a_line = 3;
    constexpr std::size_t most_on_the_panel = 8;
    Status status = common_status(state.totals(), state.totals().config().games);
    std::vector<Lines> rows;
    for (std::size_t index = 0; index < std::min(state.parameters().size(), most_on_the_panel); ++index) {
        const SpsaParameter& parameter = state.parameters()[index];
        const std::string now = parameter_figure(state.values()[index]);
        if (index < most_on_a_line) status.line += fmt::format("  {} {}", parameter.name, now);
        rows.push_back({parameter.name, parameter_figure(parameter.start), "->", now});
    }
    for (std::string& line : aligned(rows, 0)) status.panel.push_back(std::move(line));
    return status;
}

}  // namespace assay::runner
