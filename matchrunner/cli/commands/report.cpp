#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "cli/imported_run.hpp"
#include "cli/read_config.hpp"
#include "cli/sitting.hpp"
#include "report/tournament_standings.hpp"

namespace assay::runner {
namespace {

namespace fs = std::filesystem;

int report_pgn(const fs::path& path, const Arguments& arguments, Console& console) {
    const ImportedRun run(path, arguments, console);
    const Standings& standings = run.standings();
    const RunConfig& config = standings.config();
    const bool is_match = config.kind == RunKind::match;
    if (is_match) {
        console.note(fmt::format(R"(the candidate is "{}" and the head "{}")",
                                 config.engines[candidate_engine].spec.name, config.engines[head_engine].spec.name));
    }
    console.print({standings.heading()});
    if (is_match && console.wants_events()) console.event("ratings", {{"ratings", ratings_json(standings)}});
    print_results(console, standings, RunState::finished);
    if (is_match) console.print(rating_lines(standings));
    if (arguments.has("out")) {
        if (fs::exists(journal_path(arguments.text("out")))) throw arguments.refusal("out", "that folder holds a run");
        fs::create_directories(arguments.text("out"));
        write_results(arguments.text("out"), standings, RunState::finished);
    }
    return arguments.has("gate") ? verdict_status(standings) : 0;
}

/// A runner may still be at work in the folder, or it may be read-only: the summary is printed all the same.
void refresh_results(const fs::path& folder, const Standings& standings, RunState state, Console& console) {
    try {
        const Journal lock = Journal::reopen(folder);
        write_results(folder, standings, state);
    } catch (const std::runtime_error& error) {
        console.note(fmt::format("the run's files are left as they are: {}", error.what()));
    }
}

int report_folder(const fs::path& folder, const Arguments& arguments, Console& console) {
    // A test chosen after the games were seen would not have the error rates that it states.
    for (const char* flag :
         {"sprt", "elo0", "elo1", "alpha", "beta", "model", "max-faults", "candidate-name", "baseline-name", "out"}) {
        if (arguments.has(flag))
            throw arguments.refusal(flag, "this is for a PGN file; a run keeps the settings it began with");
    }
    JournalReader reader(folder);
    RunConfig config = reader.config();
    read_anchor(arguments, config);
    if (arguments.has("gate") && config.kind != RunKind::match)
        throw arguments.refusal("gate", "only a match has a verdict");
    Fold fold(config);
    while (std::optional<GameRecord> record = reader.next()) fold.add(std::move(*record));

    const Standings& standings = fold.standings();
    const RunState state = standings.stop() ? state_after(standings.stop()) : RunState::interrupted;
    if (!arguments.has("anchor")) refresh_results(folder, standings, state, console);
    if (state == RunState::interrupted) console.note(fmt::format("the run is not finished: {}", standings.progress()));
    console.print({standings.heading()});
    print_results(console, standings, state);
    return arguments.has("gate") ? verdict_status(standings) : 0;
}

int run_report(const Arguments& arguments) {
    const fs::path path = arguments.operands()[0];
    Console console(arguments.has("json"));
    if (!fs::exists(path)) throw std::runtime_error(path.string() + ": no such file or folder");
    if (path.filename() == journal_path("")) return report_folder(fs::absolute(path).parent_path(), arguments, console);
    return fs::is_directory(path) ? report_folder(path, arguments, console) : report_pgn(path, arguments, console);
}

}  // namespace

Command report_command() {
    FlagGroup for_pgn =
        verdict_flags()
            .only({"elo0", "elo1", "alpha", "beta", "max-faults"})
            .with({{"sprt", "", "Judge by the sequential test, on all the games"},
                   pair_flags().only({"model"}).flags[0],
                   {"candidate-name", "NAME",
                    "Which of two players is the candidate; failing that, White in the first game", "candidate"},
                   {"baseline-name", "NAME", "Or which is the head", "baseline"},
                   {"out", "DIR", "Write result.json and report.html here"}});
    for_pgn.title = "For a PGN file";
    return {"report",
            "DIR|FILE.pgn",
            1,
            1,
            "Print the results of a run, or of any PGN file",
            {verdict_flags().only({"gate"}), rating_flags(), output_flags().only({"json"}), for_pgn},
            run_report};
}

}  // namespace assay::runner
