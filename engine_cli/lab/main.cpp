#include "lab/program/command_line.hpp"
#include "platform/startup.hpp"

int main(int argc, char** argv) {
    assay::runner::platform::start_up(argv[0]);
    return assay::lab::run_command_line(assay::lab::commands(), {argv + 1, argv + argc});
}
