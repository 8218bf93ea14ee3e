#pragma once

#include <deque>
#include <filesystem>
#include <fstream>

#include "support/text.hpp"

namespace assay::runner {

/// The end of a program's output, which is where it says how it went.
[[nodiscard]] inline Lines last_lines_of(const std::filesystem::path& log) {
    constexpr std::size_t most_lines = 100;
    std::deque<std::string> lines;
    std::ifstream file(log);
    for (std::string line; std::getline(file, line);) {
        lines.push_back(line);
        if (lines.size() > most_lines) lines.pop_front();
    }
    return {lines.begin(), lines.end()};
}

}  // namespace assay::runner
