#include "support/command.hpp"

int main(int argc, char** argv) {
    return assay::runner::run_command_line({argv + 1, argv + argc});
}
