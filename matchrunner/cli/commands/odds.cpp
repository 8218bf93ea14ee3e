#include <fmt/format.h>

#include <algorithm>

#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "cli/read_config.hpp"
#include "cli/read_engine.hpp"
#include "cli/read_limits.hpp"

namespace assay::runner {
namespace {

std::vector<double> read_ratios(const Arguments& arguments) {
    std::vector<double> ratios;
    for (const std::string& word : arguments.list("ratios")) {
        const std::optional<double> ratio = parse_number(word);
        if (!ratio || *ratio < least_odds || *ratio > most_odds) {
            throw std::runtime_error(
                fmt::format("--ratios {}: each must be a number from {} to {}, with spaces between them", word,
                            least_odds, most_odds));
        }
        if (std::ranges::count(ratios, *ratio) > 0)
            throw std::runtime_error(fmt::format("--ratios: {} is given twice", word));
        ratios.push_back(*ratio);
    }
    if (std::ssize(ratios) >= most_engines) throw std::runtime_error("--ratios: there are too many");
    return ratios;
}

int run_odds(const Arguments& arguments) {
    if (!arguments.has("st") && !arguments.has("sn") && !arguments.has("tc")) {
        throw std::runtime_error("odds need a limit to multiply: give --st, --tc or --sn");
    }
    RunConfig config = read_config(arguments);
    const Odds odds{read_ratios(arguments)};
    const Entrant base = make_entrant(read_engines(arguments)[0], read_limits(arguments));
    config.engines = {base};
    for (const double ratio : odds.ratios) {
        Entrant& engine = config.engines.emplace_back(base);
        engine.limits = apply_odds(base.limits, ratio, "ratios");
        engine.spec.name += fmt::format(" x{}", ratio);
    }
    Console console(arguments.has("json"));
    return play({std::move(config), odds}, arguments, console);
}

}  // namespace

Command odds_command() {
    const FlagGroup limits =
        limit_flags().with({{"ratios", "MULT", "Multiples of the time or nodes, each to play the plain limit", "2 4 8",
                             Flag::Arity::list}});
    return {"odds",
            "ENGINE",
            1,
            1,
            "Measure the Elo that a doubling of time, and a ply of depth, are worth",
            {limits.only({"st", "sn", "tc", "ponder", "max-depth", "ratios"}), run_flags(), pair_flags(),
             engine_flags(), opening_flags(), game_flags(), output_flags()},
            run_odds};
}

}  // namespace assay::runner
