#pragma once

#include <sstream>

#include "lab/command.hpp"

namespace assay::testing {

struct LabRun {
    int status;
    std::string out;
    std::string progress;
};

inline LabRun run_lab(const std::vector<std::string>& words, const std::vector<lab::Command>& table = lab::commands()) {
    std::ostringstream out;
    std::ostringstream progress;
    const int status = lab::run_command_line(table, words, {out, progress});
    return {status, out.str(), progress.str()};
}

}  // namespace assay::testing
