#include <fmt/format.h>

#include "kinds/common_summary.hpp"
#include "kinds/screen/screen.hpp"
#include "report/json.hpp"
#include "report/text.hpp"

namespace assay::runner {
namespace {

std::string change_line(const ScreenState& state, int change) {
    const Trial& trial = state.factorial().trials()[change];
    return fmt::format("CHANGE={} ELO={} GAMES={} LLR={} VERDICT={}{}", state.settings().changes[change].name,
                       elo_text(estimate(trial.tally, state.totals().model())), trial.tally.games(),
                       signed_text(trial.llr, 3), verdict_of(trial),
                       trial.against.empty() ? "" : " AGAINST=" + state.settings().names_of(trial.against));
}

Json change_names(const Screen& screen, const ChangeSet& changes) {
    Json names = Json::array();
    for (const int change : changes) names.push_back(screen.changes[change].name);
    return names;
}

Json change_json(const ScreenState& state, int place) {
    const Change& change = state.settings().changes[place];
    const Trial& trial = state.factorial().trials()[place];
    Json json = tally_json(trial.tally, state.totals().model());
    json.update({{"name", change.name},
                 {"options", Json::object()},
                 {"branch", change.is_branch() ? Json(change.branch) : Json()},
                 {"commit", change.is_branch() ? Json(change.commit) : Json()},
                 {"live", trial.stage == Trial::Stage::live},
                 {"sprt", sprt_json(trial.sprt, trial.llr)},
                 {"verdict", verdict_of(trial)},
                 {"against", change_names(state.settings(), trial.against)},
                 {"flaw", trial.flaw.empty() ? Json() : Json(trial.flaw)}});
    for (const EngineOption& option : change.options) json["options"][option.name] = option.value;
    return json;
}

void add_screen_warnings(const ScreenState& state, Lines& warnings) {
    const Screen& screen = state.settings();
    const Factorial& factorial = state.factorial();
    ChangeSet large;
    for (int change = 0; change < std::ssize(screen.changes); ++change) {
        const Trial& trial = factorial.trials()[change];
        if (trial.flaw != screen.changes[change].flaw)
            warnings.push_back(fmt::format("{} is INVALID: {}", screen.changes[change].name, trial.flaw));
        if (factorial.is_large(change)) large.push_back(change);
    }
    if (!large.empty() && screen.at_once > 1 && screen.changes.size() > 1) {
        warnings.push_back(fmt::format(
            "changes of {:.0f} Elo or more add noise to the others while they are live, and shrink their figures: {}",
            large_change_elo, screen.names_of(large)));
    }
    if (const std::int64_t faults = factorial.blame().unexplained()) {
        warnings.push_back(fmt::format("{} could not be pinned on one change; the changes that were on in all: {}",
                                       counted(faults, "faulted game"),
                                       screen.names_of(factorial.blame().on_in_every_fault())));
    }
    if (const std::int64_t allowed = state.totals().config().scoring.max_faults;
        state.faults_held_against() > allowed) {
        warnings.push_back(fmt::format(
            "the verdict is INVALID: those faults are the base's or a winner's, and --max-faults allows {}", allowed));
    }
}

/// What the run cost, and what its author should do next.
Lines screen_notes(const ScreenState& state) {
    const Screen& screen = state.settings();
    const ChangeSet& winners = state.factorial().winners();
    Lines notes{fmt::format("the run took {}; gating each change alone would have taken about {}",
                            counted(state.totals().games(), "game"), state.games_one_at_a_time())};
    if (winners.empty()) return notes;
    double by_chance = 0;
    for (const Trial& trial : state.factorial().trials()) by_chance += trial.tally.games() > 0 ? trial.sprt.alpha : 0;
    if (screen.changes.size() > 1) {
        notes.push_back(
            fmt::format("were every change useless, about {:.2g} would pass by chance: the closing gate vouches for "
                        "the winners together, not for each",
                        by_chance));
    }
    if (state.gate()) notes.emplace_back("the engine with the winners is winners.json, in the run's folder");
    if (const ChangeSet branches = screen.branches_among(winners); !branches.empty()) {
        notes.push_back(
            fmt::format("the branches to merge onto {}: {}", screen.source->base, screen.names_of(branches)));
    }
    return notes;
}

/// The closing gate's lines and figures, with the verdict of the whole run.
void add_gate(const ScreenState& state, Summary& summary) {
    const ChangeSet& winners = state.factorial().winners();
    const ClosingGate unplayed(state.settings(), state.totals(), winners);
    const Summary gate = summarise((state.gate() ? *state.gate() : unplayed).match, summary.state, *summary.verdict);
    summary.figures.update(gate.figures);
    if (state.gate()) {
        summary.digest = gate.digest;
        summary.digest.insert(summary.digest.begin() + 1, "Won   | " + state.settings().names_of(winners));
    }
    summary.lines.insert(summary.lines.end(), gate.lines.begin(), gate.lines.end());
    for (const std::string& warning : state.gate() ? gate.warnings : Lines()) {
        if (std::ranges::count(summary.warnings, warning) == 0)
            summary.warnings.push_back("in the closing gate, " + warning);
    }
}

double games_left(const ScreenState& state) {
    const Factorial& factorial = state.factorial();
    const StatisticalModel model = state.totals().model();
    double longest = 0;
    double all = 0;
    for (const Trial& trial : factorial.trials()) {
        if (trial.stage != Trial::Stage::live && trial.stage != Trial::Stage::waiting) continue;
        const double left = expected_games_left(trial.tally, trial.sprt, model);
        longest = std::max(longest, left);
        all += left;
    }
    return std::max(longest, all / state.settings().at_once);
}

/// A row for each change, or in a long list for each that is live.
Lines change_rows(const ScreenState& state) {
    constexpr std::size_t most_rows = 20;
    constexpr std::size_t longest_name = 22;
    constexpr int gauge_cells = 21;
    const std::vector<Trial>& trials = state.factorial().trials();
    std::vector<Lines> rows;
    for (std::size_t change = 0; change < trials.size(); ++change) {
        const Trial& trial = trials[change];
        const bool is_live = trial.stage == Trial::Stage::live;
        if (!is_live && trials.size() > most_rows) continue;
        rows.push_back({fmt::format("{:.{}}", state.settings().changes[change].name, longest_name),
                        elo_text(estimate(trial.tally, state.totals().model())),
                        llr_bar(trial.llr, trial.sprt, gauge_cells),
                        is_live ? "LLR " + signed_text(trial.llr, 2)
                                : std::string(trial.stage == Trial::Stage::waiting ? "waiting" : verdict_of(trial))});
    }
    return aligned(rows, 0);
}

}  // namespace

std::string_view verdict_of(const Trial& trial) {
    switch (trial.stage) {
        case Trial::Stage::passed: return to_string(Verdict::pass);
        case Trial::Stage::failed: return to_string(Verdict::fail);
        case Trial::Stage::invalid: return to_string(Verdict::invalid);
        case Trial::Stage::superseded: return "SUPERSEDED";
        default: return to_string(Verdict::inconclusive);
    }
}

Summary summarise(const ScreenState& state, RunState run_state) {
    const Screen& screen = state.settings();
    const ChangeSet& winners = state.factorial().winners();
    Summary summary = common_summary(state.totals(), run_state);
    summary.verdict = state.verdict(run_state);
    summary.figures = {{"changes", Json::array()},
                       {"winners", change_names(screen, winners)},
                       {"merge", change_names(screen, screen.branches_among(winners))},
                       {"games_one_at_a_time", state.games_one_at_a_time()}};
    for (int change = 0; change < std::ssize(screen.changes); ++change) {
        summary.lines.push_back(change_line(state, change));
        summary.figures["changes"].push_back(change_json(state, change));
    }
    add_screen_warnings(state, summary.warnings);
    add_gate(state, summary);
    summary.notes = screen_notes(state);
    return summary;
}

Status status_of(const ScreenState& state) {
    const Factorial& factorial = state.factorial();
    const Totals& totals = state.totals();
    Status status{{static_cast<double>(totals.games()), games_left(state)},
                  fmt::format("{}{}  {} live, {} waiting, {} passed", counted(totals.games(), "game"),
                              totals.aborted() > 0 ? fmt::format(" ({} aborted)", totals.aborted()) : "",
                              factorial.live().size(), factorial.waiting().size(), factorial.winners().size())};
    std::ranges::move(change_rows(state), std::back_inserter(status.panel));
    for (const int change : factorial.concluded()) status.news.push_back(change_line(state, change));
    if (factorial.is_over() && state.gate()) {
        Status gate = status_of(state.gate()->match);
        status.work.left = gate.work.left;
        status.line += "  closing gate: " + gate.line;
        gate.panel[0].insert(0, "Closing gate: ");
        std::ranges::move(gate.panel, std::back_inserter(status.panel));
    }
    if (const std::int64_t most = totals.config().games)
        status.work.left = std::min(status.work.left, static_cast<double>(most - totals.games()));
    return status;
}

}  // namespace assay::runner
