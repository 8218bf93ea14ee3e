#pragma once

#include "players/engine_line.hpp"

namespace assay::runner {

/// Merges the progress lines of one search into a record. Only exact scores of the first PV are kept.
class SearchTracker {
public:
    void add(const said::Info& info);

    [[nodiscard]] bool has_begun() const { return has_begun_; }
    /// With the PV as the engine sent it, and no move.
    [[nodiscard]] const MoveRecord& record() const { return record_; }
    [[nodiscard]] MoveRecord finish() &&;

private:
    struct Iteration {
        int depth = 0;
        std::uint64_t nodes = 0;
    };

    void count_iteration(std::uint64_t nodes);

    MoveRecord record_;
    std::optional<int> depth_;  ///< The last one named, for a score that comes on a line without one.
    Iteration first_;
    Iteration last_;
    bool has_begun_ = false;
    bool in_main_line_ = true;  ///< The last score was exact and of the first PV, so a PV that follows is its own.
    bool lacks_nodes_ = false;  ///< The last exact score came without its nodes.
};

}  // namespace assay::runner
