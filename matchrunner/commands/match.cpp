#include "commands/commands.hpp"
#include "commands/flags.hpp"
#include "commands/read_config.hpp"
#include "commands/start_run.hpp"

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
