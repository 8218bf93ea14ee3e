#include "lab/suites/miner.hpp"

#include "board/movegen.hpp"
#include "board/see.hpp"

namespace assay::lab {
namespace {

/// The depths between the grades are left out, so that a small change to the search moves no position across.
std::optional<Grade> grade_of(int solved_depth) {
    if (solved_depth <= 2) return Grade::ringer;
    if (solved_depth >= 5 && solved_depth <= 9) return Grade::confident;
    if (solved_depth >= 11) return Grade::hard;
    return std::nullopt;
}

}  // namespace

PuzzleMiner::PuzzleMiner(const MiningPlan& plan) : plan_(plan) {
    searcher_.resize_hash(8);
    searcher_.set_evaluator(plan.evaluator);
}

std::vector<Position> PuzzleMiner::turning_points(const Game& game) {
    constexpr int glance_depth = 2;
    constexpr std::size_t plies_ahead = 6;
    constexpr Score level_within = 150;
    constexpr Score least_swing = 150;

    searcher_.clear();
    const std::span<const Position> positions = game.positions();
    std::vector<Score> scores;
    scores.reserve(positions.size());
    for (const Position& position : positions) {
        scores.push_back(searcher_.search(Game(position), {.depth = glance_depth}, {}, {}).score);
    }
    std::vector<Position> found;
    for (std::size_t ply = 2; ply + plies_ahead < positions.size(); ++ply) {
        const Score before = scores[ply - 2];
        const bool has_choice = !positions[ply].in_check() && count_legal_moves(positions[ply]) > 1;
        if (has_choice && std::abs(before) <= level_within && scores[ply + plies_ahead] - before >= least_swing) {
            found.push_back(positions[ply]);
        }
    }
    return found;
}

std::optional<Puzzle> PuzzleMiner::screen(const Position& position) {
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
    if (!grade || see_at_least(position, favourite, 1) || !stands_alone(position, best, plan_.screening_nodes / 4)) {
        return std::nullopt;
    }
    return Puzzle{position, favourite, *grade, solved_depth};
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
