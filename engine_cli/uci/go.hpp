#pragma once

#include "api/engine.hpp"
#include "notation/words.hpp"

namespace assay::uci {

/// What follows the word `go`.
struct Go {
    SearchLimits limits;
    std::optional<int> mate;
    std::optional<int> perft;
    bool infinite = false;
    bool ponder = false;
    /// About the first word that was passed over, as the protocol wants; empty if none was.
    std::string complaint;

    /// Whether only `stop` can be relied on to end it.
    [[nodiscard]] bool is_endless() const {
        return infinite || !(mate || limits.depth || limits.nodes || limits.move_time || limits.clock);
    }
};

/// Throws std::invalid_argument at a missing or unreadable number.
[[nodiscard]] Go parse_go(const Position& position, Words words);

}  // namespace assay::uci
