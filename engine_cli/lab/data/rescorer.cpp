#include "lab/data/rescorer.hpp"

#include <cstdlib>

#include "lab/corpus/labels.hpp"

namespace assay::lab {

Rescorer::Rescorer(const Evaluator& evaluator, std::uint64_t nodes, std::size_t threads)
    : nodes_(nodes), threads_(threads), searchers_(threads) {
    for (Searcher& searcher : searchers_) searcher.set_evaluator(evaluator);
}

void Rescorer::rescore(std::vector<Record>& records) {
    parallel_for(threads_, records.size(), [&](Chunk chunk) {
        const SearchSettings settings;
        const SearchSignals signals;
        const SearchLimits limits{.nodes = 20 * nodes_, .soft_nodes = nodes_};
        for (Record& record : chunk.of(std::span(records))) {
            const Score score =
                searchers_[chunk.index].search(Game(record.position()), limits, settings, signals).score;
            record.set_white_score(record.side_to_move() == Colour::white ? score : -score);
        }
    });
    std::erase_if(records, [](const Record& record) { return std::abs(record.white_score()) > max_label_score; });
}

}  // namespace assay::lab
