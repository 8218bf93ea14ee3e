#pragma once

#include <functional>
#include <string>

#include "model/game_job.hpp"

namespace assay::runner {

struct Finding {
    /// A warning is a lack that the runner sees and copes with; a failure breaks the protocol or spoils a match unseen.
    enum class Grade { pass, warning, failure, skipped };

    Grade grade = Grade::pass;
    std::string detail;
};

using ReportFinding = std::function<void(std::string_view check, const Finding&)>;

/// Puts an engine through every check, in the spec's protocol, set up as for a match. Each takes about a second.
void check_engine(const EngineSpec& spec, const GameRules& rules, const ReportFinding& report);

}  // namespace assay::runner
