#pragma once

#include <fmt/format.h>

#include "eval/evaluator.hpp"
#include "lab/corpus/labels.hpp"
#include "notation/pgn.hpp"
#include "support/random_games.hpp"

namespace assay::testing {

/// Random games as PGN, scored by the classical evaluation, with results that follow the last score.
/// The scores are White's and tagged so, unless a view is given.
inline std::string scored_games(std::uint64_t games, bool inverted = false,
                                std::optional<lab::ScoreView> untagged = std::nullopt) {
    Evaluator evaluator;
    std::string text;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        // Every fifth seed starts from the standard position.
        const Game game = random_game(seed * varied_starts.size(), 60);
        PgnGame pgn;
        if (!untagged) pgn.tags = {{"ScorePOV", "white"}};
        Score score = 0;
        for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
            score = evaluator.evaluate(game.positions()[ply]) * (ply % 2 == 0 ? 1 : -1);
            const Score written = untagged == lab::ScoreView::mover && ply % 2 == 1 ? -score : score;
            pgn.moves.push_back({game.moves()[ply], fmt::format("{:+.2f}/1 0.012s", written / 100.0)});
        }
        const PgnResult win = (score > 0) != inverted ? PgnResult::white_wins : PgnResult::black_wins;
        pgn.result = std::abs(score) < 150 ? PgnResult::draw : win;
        text += to_pgn(pgn);
    }
    return text;
}

}  // namespace assay::testing
