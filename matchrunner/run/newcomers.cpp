#include "run/newcomers.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "run/start.hpp"

namespace assay::runner {

void add_newcomers(std::vector<EngineSpec> newcomers, std::int64_t first_game, RunSetup& setup, Console& console) {
    auto* const tournament = std::get_if<Tournament>(&setup.experiment);
    if (!tournament) throw std::runtime_error("--add: only a tournament can be given engines");
    RunConfig& config = setup.config;
    if (config.engines.size() + newcomers.size() > most_engines) throw std::runtime_error("--add: the field is full");
    const Entrant first = config.engines.front();
    const Limits limits = tournament->usual_limits.value_or(first.limits);
    const int unit = config.unit_size();
    const std::int64_t last_end = tournament->earlier_fields.empty() ? 0 : tournament->earlier_fields.back().end;
    tournament->earlier_fields.push_back(
        {static_cast<int>(config.engines.size()), std::max(last_end, (first_game + unit - 1) / unit * unit)});
    setup.progress.possible_games.reset();
    for (EngineSpec& spec : newcomers) {
        if (std::ranges::any_of(config.engines, [&spec](const Entrant& old) { return old.spec.name == spec.name; })) {
            throw std::runtime_error(
                fmt::format(R"(--add {}: the tournament has an engine named "{}" already)", spec.label, spec.name));
        }
        spec.hash_mb = first.spec.hash_mb;
        spec.threads = first.spec.threads;
        for (const EngineOption& option : first.spec.options) {
            if (option.origin == "--option") set_option(spec.options, option);
        }
        Entrant& engine = config.engines.emplace_back(make_entrant(std::move(spec), limits));
        const EngineProfile profile = probe_entrant(engine, config.rules);
        for (const std::string& warning : profile.warnings) console.warn_of_result(warning);
    }
}

}  // namespace assay::runner
