#pragma once

#include "search/deepening.hpp"

namespace assay::lab {

/// Searches a game's positions, `stride` plies apart, in order and from a clean start, as in play. It is for the tree's
/// observer to see.
template <typename Observer>
void replay(const Game& whole, std::size_t stride, const SearchLimits& limits, const SearchSettings& settings,
            TranspositionTable& table, TreeSearch<Observer>& tree) {
    table.clear();
    tree.forget();
    const SearchSignals signals;
    Game game(whole.start());
    for (std::size_t ply = 0; ply <= whole.moves().size(); ++ply) {
        // Counted from the end, so that the start position, which all games share, is seldom among them.
        if ((whole.moves().size() - ply) % stride == 0 && !game.end()) {
            SearchTask task(game, limits, settings, signals);
            table.start_search();
            Deepening(tree, task, 0, ReportCallback()).run();
        }
        if (ply < whole.moves().size()) game.play(whole.moves()[ply]);
    }
}

}  // namespace assay::lab
