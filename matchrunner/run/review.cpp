#include "run/review.hpp"

#include <fmt/format.h>

#include "report/output.hpp"
#include "run/exit_status.hpp"
#include "run/fold.hpp"

namespace assay::runner {
namespace {

/// A runner may still be at work in the folder, or it may be read-only: the summary is printed all the same.
void refresh_results(const std::filesystem::path& folder, const Standings& standings, const Summary& summary,
                     Console& console) {
    try {
        const Journal lock = Journal::reopen(folder);
        write_results(folder, summary, standings.findings(summary));
    } catch (const std::runtime_error& error) {
        console.note(fmt::format("the run's files are left as they are: {}", error.what()));
    }
}

}  // namespace

int review_run(ReviewRequest request, Console& console) {
    Fold fold(std::move(request.setup));
    const Standings& standings = fold.standings();
    if (request.gate && !standings.summary(RunState::running).verdict)
        throw std::runtime_error("--gate: only a match or a screen has a verdict");
    fold.add_journal(request.folder);

    const Summary summary = standings.summary(standings.stop() ? state_after(standings.stop()) : RunState::interrupted);
    if (request.rewrites_files) refresh_results(request.folder, standings, summary, console);
    if (!standings.stop()) console.note("the run is not finished: " + standings.status().line);
    if (summary.verdict == Verdict::pass && !standings.setup().then.empty()) {
        console.note(fmt::format("{} follows this run, in a folder inside it", standings.setup().then.front().preset));
    }
    console.print({summary.heading});
    print_results(console, summary);
    return request.gate ? exit_status_of(*summary.verdict) : 0;
}

}  // namespace assay::runner
