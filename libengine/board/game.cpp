#include "board/game.hpp"

#include "board/movegen.hpp"

namespace assay {

void Game::play(Move move) {
    assert(is_legal(position(), move));
    positions_.push_back(position().after(move));
    moves_.push_back(move);
}

void Game::undo() {
    assert(!moves_.empty());
    positions_.pop_back();
    moves_.pop_back();
}

int Game::occurrences() const {
    const std::size_t reversible = std::min<std::size_t>(position().halfmove_clock(), moves_.size());
    int seen = 1;
    for (std::size_t back = 4; back <= reversible; back += 2) {
        seen += positions_[moves_.size() - back].key() == position().key();
    }
    return seen;
}

std::optional<GameEnd> Game::end() const {
    if (!has_legal_move(position())) return position().in_check() ? GameEnd::checkmate : GameEnd::stalemate;
    if (is_dead_material(position())) return GameEnd::dead_material;
    if (occurrences() >= 3) return GameEnd::repetition;
    if (position().halfmove_clock() >= fifty_move_plies) return GameEnd::fifty_moves;
    return std::nullopt;
}

}  // namespace assay
