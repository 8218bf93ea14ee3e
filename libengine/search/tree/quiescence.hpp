#pragma once

#include "search/tree/tree_search.hpp"

// Beyond the horizon: captures and evasions, until the position is quiet enough to evaluate.
namespace assay {

template <typename Observer>
template <NodeKind Kind>
Score TreeSearch<Observer>::quiesce(Frame& frame, Score alpha, Score beta) {
    const Position& position = frame.position;
    Node node{frame, alpha, beta, 0, false};
    if (Kind == NodeKind::pv) frame.pv.clear();
    ++counters_->quiescence_nodes;

    if (const auto score = score_by_rule(node)) return *score;
    evaluate_early(node);
    if (Kind == NodeKind::zero_window && leads_widely(node)) return softened(node.main_score, node.beta);
    if (const auto score = probe_tt<Kind>(node)) return *score;
    const bool needs_attacks = evaluator_.has_threat_layer() && node.entry.evaluation == no_score;
    if (needs_attacks && !position.in_check()) frame.attacks.find(position);
    evaluate(node);

    if (position.in_check()) {
        MovePicker picker(position, node.entry.move, {},
                          quiet_history(frame, position.attacked_by(~position.side_to_move())));
        search_noisy_moves<Kind>(node, picker);
        if (node.legal_moves == 0) return mated_in(frame.ply);
    } else if (node.best_score = node.estimate; node.best_score < node.beta) {
        node.alpha = std::max(node.alpha, node.best_score);
        MovePicker picker(position, node.entry.move, histories_.moves);
        search_noisy_moves<Kind>(node, picker);
    } else if (node.entry.bound != Bound::none) {
        return softened(node.best_score, node.beta);
    }
    if (is_aborted_) return draw_score;
    node.best_score = std::max(softened(node.best_score, node.beta), node.floor);
    const Bound bound = node.best_score >= node.beta ? Bound::lower : Bound::upper;
    tt_.store(position.key(), frame.ply,
              {node.best_move, node.best_score, node.raw_evaluation, 0, bound, node.entry.was_pv});
    return node.best_score;
}

/// Lazy evaluation: a net's main layer is so far above beta that neither the rest of the evaluation nor the
/// transposition table's entry is worth waiting for.
template <typename Observer>
bool TreeSearch<Observer>::leads_widely(const Node& node) const {
    constexpr int last_unfaded_clock = 20;
    return node.main_score != no_score && node.main_score >= node.beta + values().lazy_margin &&
           !is_decisive(node.beta) && node.position().halfmove_clock() < last_unfaded_clock;
}

template <typename Observer>
template <NodeKind Kind>
void TreeSearch<Observer>::search_noisy_moves(Node& node, MovePicker& picker) {
    while (const Move move = picker.next()) {
        tt_.prefetch(node.position().likely_key_after(move));
        ++node.legal_moves;
        if (!is_loss(node.best_score) && !survives_quiescence_pruning(node, move)) continue;
        make(node.frame, move);
        const Score score = -quiesce<Kind>(node.frame.child(), -node.beta, -node.alpha);
        unmake();
        if (is_aborted_ || accept<Kind>(node, move, score)) return;
    }
}

/// Asked once the node is known not to be lost.
template <typename Observer>
bool TreeSearch<Observer>::survives_quiescence_pruning(Node& node, Move move) {
    const Position& position = node.position();
    if (!position.is_noisy(move)) return false;
    const auto gives_check = [&] { return CheckDetector(position).gives_check(move); };
    if (move.is_promotion() && move.promoted_to() != PieceType::queen) {
        return move.promoted_to() == PieceType::knight && gives_check();
    }
    if (settings_.rules.delta_pruning && !position.in_check()) {
        const Score ceiling = capture_ceiling(position, move, node.frame.static_evaluation, settings_);
        if (ceiling <= node.alpha && !is_decisive(ceiling) && !gives_check()) {
            node.best_score = std::max(node.best_score, ceiling);
            return false;
        }
    }
    return !settings_.rules.see_pruning || see_at_least(position, move, 0);
}

}  // namespace assay
