#include "lab/pool/pool_maker.hpp"

#include <algorithm>

#include "board/movegen.hpp"

namespace assay::lab {

PoolMaker::PoolMaker(const PoolRecipe& recipe) : recipe_(recipe) {
    searcher_.resize_hash(1);
    searcher_.set_evaluator(Evaluator(recipe.network));
}

Move PoolMaker::choose_move(const Game& game, Random& random) {
    // The first moves branch widely, so that short prefixes of the lines differ too.
    const SearchSettings settings{.multi_pv = game.moves().size() < 6 ? 6 : 3};
    std::vector<SearchReport> lines;
    searcher_.search(game, {.depth = recipe_.depth}, settings, {}, [&](const SearchReport& line) {
        if (line.depth == recipe_.depth && line.bound == Bound::exact) lines.push_back(line);
    });
    // The side that makes the last move of an unbalanced line slips a little all along, so that it needs no blunder.
    const bool is_worse_side = recipe_.advantage && (recipe_.plies - game.moves().size()) % 2 == 1;
    const Score slack = is_worse_side ? 2 * recipe_.slack : recipe_.slack;
    const Score lead = recipe_.advantage ? std::max(recipe_.advantage->most, recipe_.balance) : recipe_.balance;
    const Score least = is_worse_side ? -lead : -recipe_.balance;
    const Score most = is_worse_side ? recipe_.balance : lead;
    std::vector<Move> sound;
    for (const SearchReport& line : lines) {
        const bool repeats = [&] {
            Game next = game;
            next.play(line.best_move());
            return next.occurrences() > 1;
        }();
        if (line.score >= lines.front().score - slack && line.score >= least && line.score <= most && !repeats) {
            sound.push_back(line.best_move());
        }
    }
    return sound.empty() ? Move::none() : sound[random.below(sound.size())];
}

Score PoolMaker::score_of(const Game& game, const SearchLimits& limits) {
    return searcher_.search(game, limits, {}, {}).score;
}

/// Tries every last move. Searches of growing size sift them, so that few reach the largest in vain.
std::vector<Game> PoolMaker::unbalanced_endings(Game stem, Advantage advantage) {
    const auto is_near = [advantage](Score score, Score margin) {
        return score >= advantage.least - margin && score <= advantage.most + margin;
    };
    std::vector<std::pair<Score, Move>> promising;
    for (const Move move : legal_moves(stem.position())) {
        stem.play(move);
        if (!stem.end() && stem.occurrences() == 1) {
            const Score score = score_of(stem, {.depth = 2});
            if (is_near(score, 30)) promising.emplace_back(score, move);
        }
        stem.undo();
    }
    // The best moves first: they are the likeliest to be played.
    std::ranges::stable_sort(promising, {}, &std::pair<Score, Move>::first);

    std::vector<Game> endings;
    for (const auto& [score, move] : promising) {
        if (endings.size() == recipe_.siblings) break;
        stem.play(move);
        if (is_near(score_of(stem, {.nodes = recipe_.verification_nodes / 8 + 1}), 5) &&
            is_near(score_of(stem, {.nodes = recipe_.verification_nodes}), 0)) {
            endings.push_back(stem);
        }
        stem.undo();
    }
    return endings;
}

std::vector<Game> PoolMaker::lines(std::uint64_t seed) {
    searcher_.clear();
    Random random(seed);
    Game game;
    while (static_cast<int>(game.moves().size()) < recipe_.plies - (recipe_.advantage ? 1 : 0)) {
        const Move move = choose_move(game, random);
        if (!move) return {};
        game.play(move);
    }
    if (recipe_.advantage) return unbalanced_endings(std::move(game), *recipe_.advantage);
    if (game.end() || std::abs(score_of(game, {.nodes = recipe_.verification_nodes})) > recipe_.balance) return {};
    return {game};
}

}  // namespace assay::lab
