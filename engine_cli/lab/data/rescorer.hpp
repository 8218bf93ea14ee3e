#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "lab/corpus/record.hpp"
#include "lab/parallel/parallel_for.hpp"
#include "search/searcher.hpp"

namespace assay::lab {

/// Replaces the scores of records with those of a short search.
class Rescorer {
public:
    Rescorer(const Evaluator& evaluator, std::uint64_t nodes, std::size_t threads);

    /// Also removes the records whose new score is too large to learn from.
    void rescore(std::vector<Record>& records);

private:
    std::uint64_t nodes_;
    std::size_t threads_;
    std::vector<Searcher> searchers_;
};

}  // namespace assay::lab
