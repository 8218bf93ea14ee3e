#include <fmt/format.h>

#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "cli/read_config.hpp"
#include "cli/read_engine.hpp"
#include "cli/read_limits.hpp"
#include "kinds/spsa/parameter_file.hpp"

namespace assay::runner {
namespace {

int run_spsa(const Arguments& arguments) {
    if (!arguments.has("params")) {
        throw std::runtime_error(
            fmt::format("spsa needs --params FILE, with a line for each option: {}", parameter_format));
    }
    const std::string path = arguments.text("params");
    const std::vector<SpsaParameter> parameters = read_parameters(path);
    RunConfig config = read_config(arguments);
    const Spsa spsa{parameters, config.games / 2, arguments.small_integer("lag", 1, 100'000)};
    config.engines.assign(2, make_entrant(read_engines(arguments)[0], read_limits(arguments)));
    config.engines[0].spec.name += " (minus)";
    config.engines[1].spec.name += " (plus)";
    Console console(arguments.has("json"));
    return play({std::move(config), spsa}, arguments, console,
                [&](RunSetup& /*setup*/, const Entrant& engine, const EngineProfile& profile) {
                    check_parameters(parameters, path, engine, profile);
                });
}

}  // namespace

Command spsa_command() {
    const FlagGroup tuning{"Tuning",
                           {{"params", "FILE", "A line an option: NAME, int|float, VALUE, MIN, MAX, C_END, R_END"},
                            {"lag", "N", "Pairs that may be under way at once; keep it above half the workers", "32"}}};
    return {"spsa",
            "ENGINE",
            1,
            1,
            "Tune an engine's numeric options by playing it against itself",
            {tuning, limit_flags(), run_flags().with_fallback("games", "20000"), pair_flags().only({"on-fault"}),
             engine_flags(), opening_flags(), game_flags(), output_flags()},
            run_spsa};
}

}  // namespace assay::runner
