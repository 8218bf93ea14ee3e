#include "tools/check/check.hpp"
#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "cli/read_config.hpp"
#include "cli/read_engine.hpp"

namespace assay::runner {
namespace {

int check_one_engine(const Arguments& arguments) {
    Console console(arguments.has("json"));
    return run_check({read_engines(arguments).front(), read_rules(arguments)}, console);
}

}  // namespace

Command check_command() {
    return {"check",
            "ENGINE",
            1,
            1,
            "Check an engine's protocols, and look for what spoils a match unseen",
            {engine_flags()
                 .only({"option", "hash", "threads", "protocol", "scratch", "startup-timeout", "move-timeout"})
                 .with_fallback("move-timeout", "10"),
             output_flags().only({"json"})},
            check_one_engine};
}

}  // namespace assay::runner
