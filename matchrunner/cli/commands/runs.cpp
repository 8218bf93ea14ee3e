#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "support/arguments.hpp"
#include "tools/runs/run_list.hpp"

namespace assay::runner {
namespace {

int run_runs(const Arguments& arguments) {
    Console console(arguments.has("json"));
    list_runs(arguments.operands().empty() ? "matches" : arguments.operands()[0], console);
    return 0;
}

}  // namespace

Command runs_command() {
    return {"runs",
            "[DIR]",
            0,
            1,
            "List the runs in matches/ or DIR, and write index.html there",
            {output_flags().only({"json"})},
            run_runs};
}

}  // namespace assay::runner
