#include "lab/data/rescorer.hpp"

#include <cstdlib>

#include "lab/labels.hpp"

namespace assay::lab {

Rescorer::Rescorer(const Evaluator& evaluator, std::uint64_t nodes, Team& team)
    : nodes_(nodes), team_(team), searchers_(team.size()) {
    for (Searcher& searcher : searchers_) searcher.set_evaluator(evaluator);
}

void Rescorer::rescore(std::vector<Record>& records) {
    team_.share(records.size(), [&](Share share) {
        const SearchSettings settings;
        const SearchSignals signals;
        const SearchLimits limits{.nodes = 20 * nodes_, .soft_nodes = nodes_};
        for (Record& record : share.of(std::span(records))) {
            const Score score =
                searchers_[share.member].search(Game(record.position()), limits, settings, signals).score;
            record.set_white_score(record.side_to_move() == Colour::white ? score : -score);
        }
    });
    std::erase_if(records, [](const Record& record) { return std::abs(record.white_score()) > max_label_score; });
}

}  // namespace assay::lab
