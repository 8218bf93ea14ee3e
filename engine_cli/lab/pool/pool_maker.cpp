#include "lab/pool/pool_maker.hpp"

namespace assay::lab {

PoolMaker::PoolMaker(const PoolRecipe& recipe) : recipe_(recipe) {
    searcher_.resize_hash(1);
}

Move PoolMaker::choose_move(const Game& game, Random& random) {
    // The first moves branch widely, so that short prefixes of the lines differ too.
    const SearchSettings settings{.multi_pv = game.moves().size() < 6 ? 6 : 3};
    std::vector<SearchReport> lines;
    searcher_.search(game, {.depth = recipe_.depth}, settings, {}, [&](const SearchReport& line) {
        if (line.depth == recipe_.depth && line.bound == Bound::exact) lines.push_back(line);
    });
    std::vector<Move> sound;
    for (const SearchReport& line : lines) {
        const bool repeats = [&] {
            Game next = game;
            next.play(line.best_move());
            return next.occurrences() > 1;
        }();
        if (line.score >= lines.front().score - recipe_.slack && std::abs(line.score) <= recipe_.balance && !repeats) {
            sound.push_back(line.best_move());
        }
    }
    return sound.empty() ? Move::none() : sound[random.below(sound.size())];
}

std::optional<Game> PoolMaker::line(std::uint64_t seed) {
    searcher_.clear();
    Random random(seed);
    Game game;
    while (static_cast<int>(game.moves().size()) < recipe_.plies) {
        const Move move = choose_move(game, random);
        if (!move) return std::nullopt;
        game.play(move);
    }
    const SearchReport verdict = searcher_.search(game, {.nodes = recipe_.verification_nodes}, {}, {});
    if (game.end() || std::abs(verdict.score) > recipe_.balance) return std::nullopt;
    return game;
}

}  // namespace assay::lab
