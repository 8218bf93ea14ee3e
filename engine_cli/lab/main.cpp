#include "lab/program/command_line.hpp"

int main(int argc, char** argv) {
    return assay::lab::run_command_line(assay::lab::commands(), {argv + 1, argv + argc});
}
