#pragma once

#include <nlohmann/json.hpp>

#include "journal/codec.hpp"
#include "results/totals.hpp"
#include "stats/verdict.hpp"
#include "support/text.hpp"

namespace assay::runner {

enum class RunState {
    running,
    finished,
    interrupted,  ///< By a signal. `report` says the same of any run that has games left to play.
    stopped,      ///< By faults, or by an error such as a full disk.
};

[[nodiscard]] std::string_view name_of(RunState state);

/// What a run has come to. The console, result.json and report.html each draw it.
struct Summary {
    const Totals& totals;
    RunState state = RunState::running;
    /// Stdout is the heading before the games, and the lines after them.
    std::string heading{};
    Lines lines{};
    /// The kind's own members of result.json and of the JSON events.
    Json figures = Json::object();
    Lines warnings{};
    Lines notes{};  ///< For stderr, before the lines.
    std::optional<Verdict> verdict{};
    /// What authors paste into a commit message, if the kind has such lines.
    Lines digest{};

    /// While games are to come, only those that no game can change.
    [[nodiscard]] const Lines& current_warnings() const {
        return state == RunState::running ? totals.progress().warnings : warnings;
    }
};

/// How far a run has come, in whatever it is measured by.
struct WorkDone {
    double done = 0;
    double left = 0;
    std::string_view unit = "games";
};

/// A run in play, as progress lines and the live panel show it.
struct Status {
    WorkDone work;
    std::string line;
    Lines panel{line};
    /// What has been decided so far, in order. Each line is announced once.
    Lines news{};
    /// The test whose length is worth foretelling, if the run is one.
    std::optional<Sprt> sprt{};
};

}  // namespace assay::runner
