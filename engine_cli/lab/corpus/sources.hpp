#pragma once

#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lab/command/flags.hpp"
#include "lab/corpus/labels.hpp"

namespace assay::lab {

struct CorpusSource {
    std::string path;
    /// Of the scores in games that have no ScorePOV tag. Without one, those scores are ignored.
    std::optional<ScoreView> view{};
};

/// For a command that has no use for scores.
[[nodiscard]] std::vector<CorpusSource> sources_without_view(std::span<const std::string> paths);

inline constexpr runner::Flag scores_flag{
    "scores", "white|mover", "The view of scores in games without a ScorePOV tag (default: as the results show)"};

/// Gives each file the view of `scores_flag`, or else the one that the results of its first games clearly show, and
/// says so in `notes`. Throws if they clearly contradict the flag, or if a file cannot be read.
[[nodiscard]] std::vector<CorpusSource> corpus_sources(std::span<const std::string> paths, const Arguments& arguments,
                                                       std::ostream& notes);

}  // namespace assay::lab
