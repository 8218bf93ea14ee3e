#include <cstdio>
#include <exception>

#include "program/program.hpp"

int main(int argc, char** argv) {
    try {
        assay::program::run(std::vector<std::string>(argv + 1, argv + argc));
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "error: %s\n", error.what());
        return 2;
    }
}
