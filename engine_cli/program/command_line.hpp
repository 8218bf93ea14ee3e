#pragma once

#include <span>
#include <string>
#include <vector>

#include "api/engine.hpp"

namespace assay::program {

struct CommandLine {
    /// Engine options to set, in order.
    std::vector<std::pair<std::string, std::string>> options;
    /// Empty for no log.
    std::string log_file;
    /// `bench` or `genfens`, with its arguments; empty to serve a protocol.
    std::string command;
    bool help = false;
    bool version = false;
};

/// Throws std::invalid_argument.
[[nodiscard]] CommandLine parse_command_line(std::span<const std::string> arguments);

[[nodiscard]] std::string help_text(const Options& options);

}  // namespace assay::program
