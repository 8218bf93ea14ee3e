#pragma once

#include <cstdint>

#include "board/position.hpp"
#include "search/parameters.hpp"
#include "search/report.hpp"

namespace assay {

/// What the iterations so far say of a move. The defaults are those of an ordinary one.
struct Difficulty {
    /// Iterations in a row that ended on the same best move and reply.
    int stable_iterations = 2;
    /// The best move's share of the nodes.
    double best_move_effort = 0.7;
    /// Centipawns lost over the last iterations.
    int score_drop = 0;
    /// Centipawns by which the score has lately moved from one iteration to the next.
    double swing = 6;
    /// The depth reached, over that which so many nodes usually reach. A forcing or simple position lies above 1.
    double relative_depth = 1;
    Score score = 50;
    /// How far the score lies below the root's static evaluation.
    int disappointment = 0;
    int men = 16;
};

/// Under 1 for an easy move, above it for one that more thought is likely to improve.
[[nodiscard]] double soft_limit_scale(const Difficulty& difficulty, const ParameterValues& values = {});

/// Follows one thread's iterations.
class DifficultyMeter {
public:
    DifficultyMeter(const Position& root, Score static_evaluation);

    /// Takes a finished iteration's best line. The nodes are counted from the start of the search.
    const Difficulty& add(const SearchReport& line, std::uint64_t best_move_nodes, std::uint64_t nodes);

private:
    Difficulty difficulty_;
    Score static_evaluation_;
    Score trailing_score_ = 0;
    Move best_move_ = Move::none();
    Move reply_ = Move::none();
};

}  // namespace assay
