#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "platform/child.hpp"

namespace assay::runner {

/// How a program that was run to its end went.
struct ProgramOutcome {
    std::string fate;  ///< As `Child::fate`: empty if it ran out of time, and was killed.
    std::string output;
    std::string errors;

    [[nodiscard]] bool exited_with(int status) const { return fate == "exited with status " + std::to_string(status); }
};

[[nodiscard]] ProgramOutcome run_program(const Invocation& command, std::string_view input = {});

/// Both of the program's streams go to `log` as it runs, and not into the outcome.
[[nodiscard]] ProgramOutcome run_logged(const Invocation& command, const std::filesystem::path& log,
                                        std::optional<std::chrono::seconds> patience = {});

}  // namespace assay::runner
