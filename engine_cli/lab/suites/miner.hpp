#pragma once

#include <functional>
#include <optional>

#include "lab/corpus/games.hpp"
#include "search/searcher.hpp"

namespace assay::lab {

enum class Grade : std::uint8_t { ringer, confident, hard };

inline constexpr std::array<std::string_view, 3> suite_names{"ringers", "confident", "hard"};

/// A position with one move that is clearly better than every other.
struct Puzzle {
    Position position;
    Move best_move = Move::none();
    Grade grade;
    /// From this iteration on, the screening search kept to the move.
    int solved_depth;
};

struct MiningPlan {
    Evaluator evaluator;
    std::uint64_t screening_nodes;
    std::uint64_t verification_nodes;
    /// Centipawns between the best move and the next.
    Score margin;
};

/// Every search starts afresh from the bare position, as it will in a suite.
class PuzzleMiner {
public:
    explicit PuzzleMiner(const MiningPlan& plan);

    /// Where the score of a level game jumped, and the ply before: one side saw what the other's search had just
    /// missed. So the puzzles are about as deep as the players looked. A game without scores is judged at a glance.
    [[nodiscard]] std::vector<Position> turning_points(const ScoredGame& game);
    [[nodiscard]] std::optional<Puzzle> screen(const Position& position,
                                               const std::function<bool(const Puzzle&)>& is_wanted);
    /// Whether a much deeper search also finds the move, and nothing near it.
    [[nodiscard]] bool verify(const Puzzle& puzzle);

private:
    [[nodiscard]] std::vector<std::optional<Score>> scores_at_a_glance(const Game& game);
    [[nodiscard]] bool stands_alone(const Position& position, const SearchReport& best, std::uint64_t nodes);

    MiningPlan plan_;
    Searcher searcher_;
};

}  // namespace assay::lab
