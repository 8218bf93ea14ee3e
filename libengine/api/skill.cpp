#include "api/skill.hpp"

#include <algorithm>

namespace assay {

void Skill::hear(const SearchReport& report) {
    heard_.resize(std::max<std::size_t>(heard_.size(), report.line));
    heard_[report.line - 1] = report;
}

SearchReport Skill::choose(SearchReport result, Random& random) const {
    // A line that is further behind than the blur is never chosen.
    const int weakness = full_level - level_;
    const int blur = 5 * weakness + weakness * weakness;
    // A win that is seen is played, or games against a bare king would not end.
    if (is_win(result.score)) return result;
    Score best = -infinite_score;
    for (const SearchReport& line : heard_) {
        const Score blurred = line.score + static_cast<Score>(random.below(blur));
        if (blurred <= best) continue;
        best = blurred;
        result.pv = line.pv;
        result.score = line.score;
        result.bound = line.bound;
    }
    return result;
}

}  // namespace assay
