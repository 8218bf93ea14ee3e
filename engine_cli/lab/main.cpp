#include "lab/program/command_line.hpp"
#include "platform/restart.hpp"

int main(int argc, char** argv) {
    // OpenMP's threads spin while they wait, which triples the CPU of training beside self-play. No call changes that.
    assay::runner::platform::restart_with_variable("OMP_WAIT_POLICY", "passive", argv);
    return assay::lab::run_command_line(assay::lab::commands(), {argv + 1, argv + argc});
}
