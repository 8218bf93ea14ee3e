#include "lab/suites/miner.hpp"

#include "board/movegen.hpp"
#include "board/see.hpp"

namespace assay::lab {
namespace {

/// The depths between the grades are left out, so that a small change to the search moves no position across.
std::optional<Grade> grade_of(int solved_depth) {
    if (solved_depth <= 2) return Grade::ringer;
    if (solved_depth >= 4 && solved_depth <= 7) return Grade::confident;
    if (solved_depth >= 9) return Grade::hard;
    return std::nullopt;
}

}  // namespace

PuzzleMiner::PuzzleMiner(const MiningPlan& plan) : plan_(plan) {
    searcher_.resize_hash(8);
    searcher_.set_evaluator(plan.evaluator);
}

std::vector<std::optional<Score>> PuzzleMiner::scores_at_a_glance(const Game& game) {
    constexpr int glance_depth = 2;
    searcher_.clear();
    std::vector<std::optional<Score>> white_scores;
    for (const Position& position : game.positions()) {
        const Score score = searcher_.search(Game(position), {.depth = glance_depth}, {}, {}).score;
        white_scores.emplace_back(position.side_to_move() == Colour::white ? score : -score);
    }
    return white_scores;
}

std::vector<Position> PuzzleMiner::turning_points(const ScoredGame& game) {
    constexpr Score level_within = 200;
    const bool has_scores = std::ranges::any_of(game.white_scores, [](const auto& score) { return score.has_value(); });
    const std::vector<std::optional<Score>> scores = has_scores ? game.white_scores : scores_at_a_glance(game);
    std::vector<Position> found;
    std::size_t first_unseen = 0;
    for (std::size_t ply = 1; ply < scores.size(); ++ply) {
        const std::optional<Score> before = scores[ply - 1];
        const std::optional<Score> now = scores[ply];
        if (!before || !now || std::abs(*before) > level_within) continue;
        const Score jump = game.positions()[ply].side_to_move() == Colour::white ? *now - *before : *before - *now;
        if (jump < plan_.margin) continue;
        for (std::size_t at = std::max(ply - 1, first_unseen); at <= ply; ++at) {
            const Position& position = game.positions()[at];
            if (!position.in_check() && count_legal_moves(position) > 1) found.push_back(position);
        }
        first_unseen = ply + 1;
    }
    return found;
}

std::optional<Puzzle> PuzzleMiner::screen(const Position& position,
                                          const std::function<bool(const Puzzle&)>& is_wanted) {
    Move favourite = Move::none();
    int solved_depth = 0;
    searcher_.clear();
    const SearchReport best =
        searcher_.search(Game(position), {.nodes = plan_.screening_nodes}, {}, {}, [&](const SearchReport& line) {
            if (line.best_move() != favourite) solved_depth = line.depth;
            favourite = line.best_move();
        });
    const std::optional<Grade> grade = grade_of(solved_depth);
    // Taking a loose man tests nothing.
    if (!grade || see_at_least(position, favourite, 1)) return std::nullopt;
    const Puzzle puzzle{position, favourite, *grade, solved_depth};
    if (!is_wanted(puzzle) || !stands_alone(position, best, plan_.screening_nodes / 4)) return std::nullopt;
    return puzzle;
}

bool PuzzleMiner::verify(const Puzzle& puzzle) {
    searcher_.clear();
    const SearchReport best = searcher_.search(Game(puzzle.position), {.nodes = plan_.verification_nodes / 2}, {}, {});
    return best.best_move() == puzzle.best_move && stands_alone(puzzle.position, best, plan_.verification_nodes / 2);
}

bool PuzzleMiner::stands_alone(const Position& position, const SearchReport& best, std::uint64_t nodes) {
    // Beyond this the game is decided either way, and a second move is no mistake.
    constexpr Score decided = 300;
    SearchLimits others{.nodes = nodes};
    for (const Move move : legal_moves(position)) {
        if (move != best.best_move()) others.search_moves.push_back(move);
    }
    const Score second = searcher_.search(Game(position), others, {}, {}).score;
    return best.score - second >= plan_.margin && second < decided && best.score > -decided;
}

}  // namespace assay::lab
