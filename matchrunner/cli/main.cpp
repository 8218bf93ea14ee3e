#include "cli/command_line.hpp"
#include "platform/descriptor.hpp"

int main(int argc, char** argv) {
    assay::runner::reserve_standard_streams();
    return assay::runner::run_command_line({argv + 1, argv + argc});
}
