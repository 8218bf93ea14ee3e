#pragma once

#include "search/tree/tree_search.hpp"

// Ways to end a zero-window node before its moves are searched.
namespace assay {

template <typename Observer>
std::optional<Score> TreeSearch<Observer>::prune_node(Node& node) {
    if (node.position().in_check() || node.frame.excluded) return std::nullopt;
    if (node.estimate >= node.beta &&
        is_safely_ahead(wary_estimate(node), node.beta, node.depth, node.is_improving, settings_)) {
        // The margin may have been needed, so only part of the lead is claimed.
        return node.beta + (node.estimate - node.beta) * values().reverse_futility_claim_percent / 100;
    }
    if (is_far_behind(node.estimate, node.alpha, node.depth, settings_)) {
        const Score score = quiesce<NodeKind::zero_window>(node.frame, node.alpha, node.beta);
        if (score <= node.alpha) return score;
    }
    if (const auto score = try_null_move(node)) return score;
    return try_probcut(node);
}

/// A lead is surer if nothing threatens it, and if the opponent's last move came late, lost ground or has seldom
/// worked. It is less sure if the last steps of the evaluation ate into it.
template <typename Observer>
Score TreeSearch<Observer>::wary_estimate(const Node& node) const {
    const ParameterValues& weights = values();
    const Position& position = node.position();
    const Frame& parent = node.frame.ancestor(1);
    const Colour them = ~position.side_to_move();
    const Bitboard about_to_promote = position.pieces(them, PieceType::pawn) & relative_rank_mask(them, 6);
    const bool is_threatened = (node.frame.threats.victims(position) | about_to_promote) != 0;
    const bool is_worsening = node.frame.cost_of_last_move().value_or(0) > usual_cost_of_a_move;
    const Score first_sight = node.main_score == no_score ? node.raw_evaluation : node.main_score;

    Score estimate = node.estimate - weights.reverse_futility_base;
    estimate += is_threatened ? -weights.reverse_futility_threat : weights.reverse_futility_threat;
    estimate += is_worsening * weights.reverse_futility_worsening;
    estimate += weights.reverse_futility_lateness * scaled_logarithms[std::min(parent.move_number, 63)] / 1024;
    estimate -= parent.history / weights.reverse_futility_history_divisor;
    return estimate - std::clamp(first_sight - node.frame.static_evaluation, 0, 200) *
                          weights.reverse_futility_doubt_percent / 100;
}

/// A side that can pass and still reach beta has no need to move, unless it is in zugzwang.
template <typename Observer>
std::optional<Score> TreeSearch<Observer>::try_null_move(Node& node) {
    Frame& frame = node.frame;
    const bool may_pass = frame.ancestor(1).move && frame.ply >= null_move_min_ply_ &&
                          frame.position.non_pawn_material(frame.position.side_to_move());
    if (!settings_.rules.null_move || !may_pass || !node.is_cut_node || node.depth < values().null_move_min_depth ||
        node.estimate < node.beta + values().null_move_margin || is_loss(node.beta)) {
        return std::nullopt;
    }
    const int depth = node.depth - values().null_move_reduction - node.depth / values().null_move_depth_divisor -
                      std::min((node.estimate - node.beta) / values().null_move_eval_divisor, 3);
    make_null_move(frame);
    Score score = -search<NodeKind::zero_window>(frame.child(), -node.beta, -node.alpha, depth, false);
    unmake();
    if (score < node.beta) return std::nullopt;
    if (is_win(score)) score = node.beta;
    if (node.depth < values().null_move_verify_depth || null_move_min_ply_ > 0) return score;

    null_move_min_ply_ = frame.ply + 1 + std::max(depth, 0) * 3 / 4;
    const Score verified = search<NodeKind::zero_window>(frame, node.alpha, node.beta, depth, false);
    null_move_min_ply_ = 0;
    return verified >= node.beta ? std::optional(score) : std::nullopt;
}

/// ProbCut: a capture that clears beta by a margin in a shallow search will clear it in the full one.
template <typename Observer>
std::optional<Score> TreeSearch<Observer>::try_probcut(Node& node) {
    constexpr int plies_saved = 3;
    Frame& frame = node.frame;
    const Score target = node.beta + values().probcut_margin + (node.is_improving ? 0 : values().probcut_not_improving);
    const int depth = node.depth - plies_saved;
    const bool is_known_to_fail =
        node.entry.bound != Bound::none && node.entry.score < target && node.entry.depth >= depth;
    if (!settings_.rules.probcut || node.depth < values().probcut_min_depth || is_decisive(node.beta) ||
        is_decisive(target) || is_known_to_fail) {
        return std::nullopt;
    }
    MovePicker picker(frame.position, node.entry.move, histories_.moves);
    while (const Move move = picker.next()) {
        tt_.prefetch(frame.position.likely_key_after(move));
        if (!see_at_least(frame.position, move, target - frame.static_evaluation)) continue;
        make(frame, move);
        Score score = -quiesce<NodeKind::zero_window>(frame.child(), -target, 1 - target);
        if (score >= target) {
            score = -search<NodeKind::zero_window>(frame.child(), -target, 1 - target, depth - 1, !node.is_cut_node);
        }
        unmake();
        if (is_aborted_) return draw_score;
        if (score < target) continue;
        tt_.store(frame.position.key(), frame.ply,
                  {move, score, node.raw_evaluation, depth, Bound::lower, node.was_pv});
        return score;
    }
    return std::nullopt;
}

}  // namespace assay
