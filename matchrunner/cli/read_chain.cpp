#include "cli/read_chain.hpp"

namespace assay::runner {

std::vector<NextRun> next_runs(const std::vector<NextArguments>& chain, const RunConfig& first, const ReadMatch& read) {
    std::vector<NextRun> runs;
    for (const auto& [preset, arguments] : chain) {
        runs.push_back({preset, read(arguments)});
        // A second opinion needs other openings.
        std::uint64_t& seed = runs.back().config.openings.seed;
        if (seed == first.openings.seed) seed += runs.size();
    }
    return runs;
}

}  // namespace assay::runner
