#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "cli/read_config.hpp"

namespace assay::runner {
namespace {

int run_match(const Arguments& arguments) {
    Console console(arguments.has("json"));
    return play({read_match_config(arguments, arguments.operands()[0], arguments.operands()[1]), Match()}, arguments,
                console);
}

}  // namespace

Command match_command() {
    return {"",
            "HEAD CANDIDATE",
            2,
            2,
            "Play a match, and say whether CANDIDATE is stronger than HEAD",
            match_flags(),
            run_match};
}

}  // namespace assay::runner
