#pragma once

#include <utility>

#include "search/tree/tree_search.hpp"

// What the move order learns from the search, and how a node looks it up.
namespace assay {

/// What the move into this node did to the evaluation says how to order it, and whether it deserved its depth.
template <typename Observer>
void TreeSearch<Observer>::judge_parent_move(Node& node) {
    constexpr int max_bonus = 1500;
    Frame& parent = node.frame.ancestor(1);
    const int reduction = std::exchange(parent.reduction, 0);
    const std::optional<Score> cost = node.frame.cost_of_last_move();
    if (node.frame.excluded || !parent.move || !cost) return;
    if (!parent.position.is_noisy(parent.move)) {
        const int bonus =
            std::clamp(values().eval_change_bonus * (usual_cost_of_a_move - *cost), -max_bonus, max_bonus);
        quiet_history(parent, parent.threats.all).plain(parent.moved_piece, parent.move).add(bonus);
    }
    if (reduction > 0 && node.depth >= 2 && *cost > values().hindsight_margin) --node.depth;
}

/// For a node in which no move answered the parent's. The later that move came, the more the order has to learn.
template <typename Observer>
void TreeSearch<Observer>::reward_parent_move(const Node& node) {
    Frame& parent = node.frame.ancestor(1);
    if (node.frame.excluded || !parent.move || parent.position.is_noisy(parent.move)) return;
    const int percent =
        values().fail_low_bonus_percent + values().fail_low_bonus_lateness * std::min(parent.move_number, 10);
    const int bonus = history_bonus(node.depth) * percent / 100;
    quiet_history(parent, parent.threats.all).reward(parent.moved_piece, parent.move, bonus);
}

template <typename Observer>
void TreeSearch<Observer>::reward_best_move(Node& node, const QuietHistory& history, const MoveList& failed_moves) {
    Frame& frame = node.frame;
    const Position& position = frame.position;
    const Move best = node.best_move;
    const bool is_quiet = !position.is_noisy(best);
    // A move that succeeds against the evaluation's advice earns a ply more.
    const int bonus = history_bonus(node.depth + (frame.static_evaluation <= node.alpha));

    if (is_quiet) {
        // Near the horizon, a first move that succeeds only confirms the order, and would crowd out harder lessons.
        if (node.depth > 3 || !failed_moves.empty()) history.reward(position.piece_on(best.from()), best, bonus);
        if (frame.killers[0] != best) frame.killers = {best, frame.killers[0]};
        if (const Frame& parent = frame.ancestor(1); parent.move) {
            histories_.moves.counter_moves[parent.moved_piece][parent.move.to()] = best;
        }
    } else {
        histories_.moves.noisy(position, best).add(bonus);
    }
    for (const Move move : failed_moves) {
        if (position.is_noisy(move)) {
            histories_.moves.noisy(position, move).add(-bonus);
        } else if (is_quiet) {
            history.reward(position.piece_on(move.from()), move, -bonus);
        }
    }
}

template <typename Observer>
int TreeSearch<Observer>::history_bonus(int depth) const {
    return std::min(values().history_bonus_slope * (2 * depth - 1) / 2, values().history_bonus_max);
}

template <typename Observer>
QuietHistory TreeSearch<Observer>::quiet_history(Frame& frame, Bitboard threats) {
    return {&histories_.moves,
            {frame.ancestor(1).continuation, frame.ancestor(2).continuation, frame.ancestor(4).continuation},
            threats};
}

template <typename Observer>
Policy TreeSearch<Observer>::policy_of(Frame& frame, const CheckDetector& checks, const QuietHistory& history) {
    return {.position = frame.position,
            .threats = frame.threats,
            .checks = checks,
            .history = history,
            .records = histories_.fail_highs,
            .good_rate = settings_.lmp_dynamic_max,
            .refutations = refutations(frame),
            .previous = frame.ancestor(2).move,
            .values = values(),
            .net = settings_.uses_policy_net ? &policy_net_ : nullptr};
}

template <typename Observer>
Refutations TreeSearch<Observer>::refutations(Frame& frame) {
    const Frame& parent = frame.ancestor(1);
    return {frame.killers[0], frame.killers[1],
            parent.move ? histories_.moves.counter_moves[parent.moved_piece][parent.move.to()] : Move::none()};
}

}  // namespace assay
