#include <fmt/format.h>
#include <set>

#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "cli/read_config.hpp"
#include "report/output.hpp"
#include "run/fold.hpp"
#include "run/review.hpp"
#include "tools/import/imported_run.hpp"

namespace assay::runner {
namespace {

namespace fs = std::filesystem;

/// A run's folder stands for its PGN. A file that is named twice counts once.
std::vector<fs::path> pgn_files(const Lines& operands, Console& console) {
    std::vector<fs::path> files;
    std::set<fs::path> seen;
    std::map<std::string, std::string> binaries;
    for (fs::path path : operands) {
        if (path.filename() == journal_path("")) path = fs::absolute(path).parent_path();
        if (fs::is_directory(path)) {
            const RunConfig config = stored_setup(path).config;
            for (const Entrant& engine : config.engines) {
                const std::string& hash = engine.files.front().hash;
                if (binaries.emplace(engine.spec.name, hash).first->second == hash) continue;
                console.warn_of_result(
                    fmt::format(R"(different binaries are named "{}", and count as one player)", engine.spec.name));
            }
            path = pgn_path(config, path);
        }
        if (!fs::exists(path)) throw std::runtime_error(path.string() + ": no such file or folder");
        if (seen.insert(fs::weakly_canonical(path)).second) files.push_back(path);
    }
    return files;
}

int report_pgn(const std::vector<fs::path>& paths, const Arguments& arguments, Console& console) {
    const auto player = [&arguments](std::string_view flag) {
        return PlayerName{arguments.text(flag), arguments.has(flag)};
    };
    return report_imported({paths, read_scoring(arguments), player("candidate-name"), player("baseline-name"),
                            arguments.list("anchor"), arguments.text("out")},
                           console);
}

int report_folder(const fs::path& folder, const Arguments& arguments, Console& console) {
    // A test chosen after the games were seen would not have the error rates that it states.
    for (const char* flag : {"sprt", "elo0", "elo1", "alpha", "beta", "model", "on-fault", "max-faults",
                             "candidate-name", "baseline-name", "out"}) {
        if (arguments.has(flag))
            throw arguments.refusal(flag, "this is for a PGN file; a run keeps the settings it began with");
    }
    ReviewRequest request{folder, stored_setup(folder), !arguments.has("anchor"), arguments.has("gate")};
    if (arguments.has("anchor")) {
        Tournament unrated;
        auto* const tournament = std::get_if<Tournament>(&request.setup.experiment);
        set_anchors(tournament ? *tournament : unrated, arguments.list("anchor"), request.setup.config);
    }
    return review_run(std::move(request), console);
}

int run_report(const Arguments& arguments) {
    const fs::path path = arguments.operands()[0];
    Console console(arguments.has("json"));
    if (arguments.operands().size() > 1)
        return report_pgn(pgn_files(arguments.operands(), console), arguments, console);
    if (!fs::exists(path)) throw std::runtime_error(path.string() + ": no such file or folder");
    if (path.filename() == journal_path("")) return report_folder(fs::absolute(path).parent_path(), arguments, console);
    return fs::is_directory(path) ? report_folder(path, arguments, console) : report_pgn({path}, arguments, console);
}

}  // namespace

Command report_command() {
    FlagGroup for_pgn =
        verdict_flags()
            .only({"elo0", "elo1", "alpha", "beta", "max-faults"})
            .with({{"sprt", "", "Judge by the sequential test, on all the games"},
                   pair_flags().only({"model"}).flags[0],
                   pair_flags().only({"on-fault"}).flags[0],
                   {"candidate-name", "NAME",
                    "Which of two players is the candidate; failing that, White in the first game", "candidate"},
                   {"baseline-name", "NAME", "Or which is the head", "baseline"},
                   {"out", "DIR", "Write result.json and report.html here"}});
    for_pgn.title = "For a PGN file";
    return {"report",
            "DIR|FILE.pgn...",
            1,
            any_number,
            "Print the results of a run, of any PGN file, or of several together",
            {verdict_flags().only({"gate"}), rating_flags(), output_flags().only({"json"}), for_pgn},
            run_report};
}

}  // namespace assay::runner
