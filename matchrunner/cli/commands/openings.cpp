#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "cli/read_config.hpp"
#include "cli/read_pool.hpp"
#include "notation/fen.hpp"
#include "run/resources.hpp"

namespace assay::runner {
namespace {

int run_openings(const Arguments& arguments) {
    const std::int64_t wanted = arguments.integer("count", 1, most_games);
    const OpeningConfig openings = read_openings(arguments);
    Console console(arguments.has("json"));
    OpeningSampler pools = open_pools(openings, plays_chess960(arguments), console);
    std::int64_t printed = 0;
    for (; printed < wanted && std::ferror(stdout) == 0; ++printed) {
        const std::optional<Opening> opening = pools.at(printed);
        if (!opening) {
            console.warn(
                fmt::format("the pool runs out after {}, of the {} asked for", counted(printed, "opening"), wanted));
            break;
        }
        const std::string fen = to_fen(opening->position);
        if (console.wants_events()) {
            console.event("opening", {{"fen", fen}, {"plies", opening->moves.size()}});
        } else {
            std::puts(fen.c_str());
        }
    }
    pools.report_skipped();
    return 0;
}

}  // namespace

Command openings_command() {
    return {"openings",
            "",
            0,
            0,
            "Print, as FENs, the openings that a match with the same seed would play",
            {opening_flags().with({{"count", "N", "How many", "10"}}), output_flags().only({"json"})},
            run_openings};
}

}  // namespace assay::runner
