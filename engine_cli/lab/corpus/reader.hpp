#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <span>
#include <string>
#include <vector>

#include "lab/corpus/sources.hpp"
#include "lab/parallel/parallel_for.hpp"

namespace assay::lab {

/// What was found in a corpus. A line of EPD counts as a game.
struct CorpusAudit {
    std::uint64_t white_wins = 0;
    std::uint64_t draws = 0;
    std::uint64_t black_wins = 0;
    std::uint64_t without_result = 0;
    std::uint64_t broken = 0;
    std::uint64_t without_scores = 0;
    std::uint64_t confirmed = 0;     ///< Wins by the side that the end of the game favours.
    std::uint64_t contradicted = 0;  ///< Wins by the other.
    std::uint64_t positions = 0;
    std::uint64_t quiet_positions = 0;
    bool scores_need_a_tag = true;

    [[nodiscard]] std::uint64_t games() const { return white_wins + draws + black_wins; }
    void add(const LabelledGame& game);
    /// A few lines of text.
    [[nodiscard]] std::string summary() const;
};

/// Reads files of PGN or labelled EPD, plain or compressed, in bounded memory. `take` gets the usable games in batches,
/// in the order of the files, on the calling thread. Throws after a file whose labels look inverted, and if no
/// position is usable.
CorpusAudit read_corpus(std::span<const CorpusSource> files, std::size_t threads, std::ostream& progress,
                        const std::function<void(std::span<const LabelledGame>)>& take);

}  // namespace assay::lab
