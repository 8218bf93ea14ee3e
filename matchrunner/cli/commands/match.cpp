#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "cli/read_chain.hpp"
#include "cli/read_config.hpp"

namespace assay::runner {
namespace {

int run_match(const Arguments& arguments) {
    Console console(arguments.has("json"));
    const auto read = [](const Arguments& own) { return read_match_config(own, own.operands()[0], own.operands()[1]); };
    RunSetup setup(read(arguments), Match());
    setup.then = next_runs(chained_arguments(arguments), setup.config, read);
    return play(std::move(setup), arguments, console);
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
