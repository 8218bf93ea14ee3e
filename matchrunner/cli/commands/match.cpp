#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "cli/read_config.hpp"
#include "cli/start_run.hpp"

namespace assay::runner {
namespace {

int run_match(const Arguments& arguments) {
    return start_run(read_match_config(arguments, arguments.operands()[0], arguments.operands()[1]), arguments);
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
