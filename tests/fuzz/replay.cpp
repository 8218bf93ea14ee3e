// Stands in for libFuzzer's main, so that every build can run a target on its seeds and past findings.

#include <fstream>
#include <iterator>
#include <vector>

#include "fuzzer.hpp"

int main(int argc, char** argv) {
    assay::testing::require(argc > 1, "there is an input");
    for (int i = 1; i < argc; ++i) {
        std::fprintf(stderr, "%s\n", argv[i]);
        std::ifstream file(argv[i], std::ios::binary);
        assay::testing::require(file.is_open(), "the input can be read");
        const std::vector<std::uint8_t> input(std::istreambuf_iterator<char>(file), {});
        LLVMFuzzerTestOneInput(input.data(), input.size());
    }
}
