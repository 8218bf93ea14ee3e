#include "cli/command_line.hpp"
#include "platform/startup.hpp"

int main(int argc, char** argv) {
    assay::runner::platform::start_up(argv[0]);
    return assay::runner::run_command_line({argv + 1, argv + argc});
}
