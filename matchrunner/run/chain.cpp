#include "run/chain.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "journal/stamps.hpp"
#include "platform/system.hpp"
#include "run/resume.hpp"
#include "run/start.hpp"

namespace assay::runner {
namespace {

/// After a screen, the candidate is the set that passed the closing gate.
void enter_winners(const ScreenState& screen, RunConfig& config) {
    const ClosingGate& gate = *screen.gate();
    Entrant& candidate = config.engines[candidate_engine];
    candidate.spec = with_winners(screen, gate, candidate.spec);
    candidate.facts[changes_fact] = screen.settings().names_of(gate.winners);
    if (gate.candidate.contains("Binary"))
        candidate.files = {{gate.candidate.at("Binary"), gate.candidate.at("BinaryHash")}};
    // Winners that the gate only asked not to lose are asked no more now.
    if (gate.config.scoring.sprt->elo0 < screen.totals().config().scoring.sprt->elo0) {
        config.scoring.sprt = gate.config.scoring.sprt;
        config.scoring.model = gate.config.scoring.model;
    }
}

/// Inside the last run's folder, so that the two cannot be parted and the gate played anew. Only a screen that has
/// gained other winners since gets another.
std::filesystem::path folder_for(const std::filesystem::path& parent, std::string preset, RunConfig& config) {
    static constexpr std::string_view barred = platform::is_windows ? R"(/\:*?"<>|)" : "/";
    std::ranges::replace_if(
        preset,
        [](unsigned char letter) { return letter <= ' ' || barred.find(static_cast<char>(letter)) != barred.npos; },
        '-');
    for (int number = 1;; ++number) {
        const std::string suffix = number == 1 ? "" : fmt::format("-{}", number);
        std::filesystem::path folder = parent / fmt::format("then-{}{}", preset, suffix);
        if (!std::filesystem::exists(journal_path(folder)) ||
            JournalReader(folder).config().engines.back().facts == config.engines.back().facts) {
            config.id += suffix;
            return folder;
        }
    }
}

}  // namespace

int play_next_run(const Standings& passed, const std::filesystem::path& folder, const PlayOptions& options,
                  Console& console) {
    const std::vector<NextRun>& chain = passed.setup().then;
    RunSetup setup(chain.front().config, Match());
    setup.then.assign(chain.begin() + 1, chain.end());
    if (const ScreenState* screen = passed.state_of<Screen>()) enter_winners(*screen, setup.config);
    const std::filesystem::path next_folder = folder_for(folder, chain.front().preset, setup.config);
    console.note(fmt::format("passed, so {} follows", chain.front().preset));

    Console next_console(console.wants_events());
    if (std::filesystem::exists(journal_path(next_folder))) {
        StoredRun run(next_folder);
        return run.resume({run.setup(), false, options.workers, options.mpi, options.deadline}, next_console);
    }
    check_engine_files(setup.config, "has changed since the chain began, so the next run would test another engine");
    for (const std::string& warning : chain.front().warnings) next_console.warn_of_result(warning);
    setup.config.workers = options.workers.value_or(setup.config.workers);
    return start_run({std::move(setup), next_folder, options.mpi, {}, options.deadline}, next_console);
}

}  // namespace assay::runner
