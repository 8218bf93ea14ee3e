#include "tools/suite/suite.hpp"
#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "cli/read_config.hpp"
#include "cli/read_engine.hpp"
#include "cli/read_limits.hpp"

namespace assay::runner {
namespace {

using namespace std::chrono_literals;

int solve_suite(const Arguments& arguments) {
    if (!arguments.has("epd")) throw std::runtime_error("a suite needs --epd FILE...");
    SuiteRequest request{arguments.list("epd"), read_engines(arguments), read_limits(arguments), read_rules(arguments),
                         arguments.has("go-mate")};
    // The default depth would end a proof early.
    if (request.go_mate && !arguments.has("sd") && std::holds_alternative<FixedDepth>(request.limits)) {
        request.limits = MoveTime{10s};
    }
    if (arguments.has("workers")) request.workers = arguments.small_integer("workers", 1, most_workers);
    Console console(arguments.has("json"));
    return run_suite(std::move(request), console);
}

}  // namespace

Command suite_command() {
    const FlagGroup own{"The suite",
                        {{"epd", "FILE", "Positions with bm, am or dm; plain, gzip or zstd", "", Flag::Arity::list},
                         {"go-mate", "", "Ask for each dm with \"go mate\"; the limit is --st 10 when none is given"},
                         {"chess960", "", "The positions are Chess960"},
                         {"workers", "N", "Positions at once (default: the usable cores, divided by --threads)"}}};
    return {"suite",
            "ENGINE...",
            1,
            most_engines,
            "Solve test positions, and compare engines on them",
            {own, limit_flags().only({"sd", "st", "sn"}), engine_flags(), output_flags().only({"json"})},
            solve_suite};
}

}  // namespace assay::runner
