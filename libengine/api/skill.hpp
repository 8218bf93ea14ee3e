#pragma once

#include <cstdint>
#include <vector>

#include "board/random.hpp"
#include "search/report.hpp"

namespace assay {

/// Weaker play: a short search of several lines, of which a worse one may be chosen.
class Skill {
public:
    /// Full strength, which needs none of this.
    static constexpr int full_level = 20;

    /// From 0 to below `full_level`.
    explicit Skill(int level) : level_(level) {}

    /// Twice as many for every two levels.
    [[nodiscard]] std::uint64_t nodes() const { return std::uint64_t{level_ % 2 ? 280U : 200U} << (level_ / 2); }
    [[nodiscard]] int lines() const { return 2 + (full_level - level_) / 3; }

    /// Keeps the latest report of each line.
    void hear(const SearchReport& report);
    /// The search's result, with the line that looks best once each score is blurred.
    [[nodiscard]] SearchReport choose(SearchReport result, Random& random) const;

private:
    int level_;
    std::vector<SearchReport> heard_;
};

}  // namespace assay
