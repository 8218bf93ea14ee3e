#pragma once

#include <iostream>
#include <sstream>

#include "lab/program/command_line.hpp"

namespace assay::testing {

struct LabRun {
    int status;
    std::string out;
    std::string progress;
};

inline LabRun run_lab(const std::vector<std::string>& words, const std::vector<lab::Command>& table = lab::commands()) {
    std::ostringstream out;
    std::ostringstream progress;
    std::streambuf* const real_out = std::cout.rdbuf(out.rdbuf());
    std::streambuf* const real_progress = std::cerr.rdbuf(progress.rdbuf());
    const int status = lab::run_command_line(table, words);
    std::cout.rdbuf(real_out);
    std::cerr.rdbuf(real_progress);
    return {status, out.str(), progress.str()};
}

}  // namespace assay::testing
