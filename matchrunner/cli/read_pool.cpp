#include "cli/read_pool.hpp"

#include <fmt/format.h>

#include "cli/bundled_pool.hpp"

namespace assay::runner {
namespace {

/// The length of every line of the unbalanced pool. It is the last move that tips a line.
constexpr int unbalanced_plies = 16;

std::string named_pool(const Arguments& arguments) {
    if (arguments.has("pool") && arguments.has("pgn")) throw arguments.refusal("pool", "give it or --pgn, not both");
    return arguments.has("pgn") ? "" : arguments.text("pool");
}

}  // namespace

void read_named_pool(const Arguments& arguments, OpeningConfig& openings) {
    const std::string name = named_pool(arguments);
    if (name.empty()) return;
    if (name == "dfrc") {
        openings.pools.clear();
        openings.generated = GeneratedPool::dfrc;
        return;
    }
    if (arguments.has("chess960")) {
        throw arguments.refusal("pool", "it holds standard chess, and --chess960 needs --pool dfrc or no --pool");
    }
    openings.pools = {{bundled_pool(name + ".pgn").string(), ""}};
    if (name != "unbalanced") return;
    if (arguments.has("opening-plies") &&
        (openings.min_plies > unbalanced_plies || openings.max_plies < unbalanced_plies)) {
        throw arguments.refusal(
            "opening-plies",
            fmt::format("the lines of --pool unbalanced are played whole, and have {} plies", unbalanced_plies));
    }
    openings.min_plies = openings.max_plies = unbalanced_plies;
}

bool plays_chess960(const Arguments& arguments) {
    return arguments.has("chess960") || named_pool(arguments) == "dfrc";
}

}  // namespace assay::runner
