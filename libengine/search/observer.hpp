#pragma once

#include "board/move.hpp"
#include "search/fail_high.hpp"

namespace assay {

/// What the search tells an instrument, about the quiet moves that the pruning rules may skip. This observer is the
/// engine's own: it is never called, and compiles away. Only a search that prunes by the fail-high table shows it every
/// pruned move; any other sifts out most of them unseen.
struct NoObserver {
    static constexpr bool is_watching = false;

    /// The move is being pruned. Returning true has it searched anyway, with no effect on the node's result, and
    /// `on_sampled` called next at this level.
    bool wants_sample(const MoveContext& move);
    void on_sampled(const MoveContext& move, bool failed_high);
    void on_searched(const MoveContext& move, bool failed_high);
};

class MovePicker;
struct Node;

/// An observer may also ask to see each node just before its moves are searched.
template <typename Observer>
concept WatchesNodes = requires(Observer& observer, const Node& node) { observer.on_node(node); };

/// Or to see each one in which a move raised alpha, after its moves.
template <typename Observer>
concept WatchesBestMoves =
    requires(Observer& observer, const Node& node, const MovePicker& picker) { observer.on_best_move(node, picker); };

}  // namespace assay
