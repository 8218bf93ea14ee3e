#pragma once

#include <utility>

#include "search/tree/tree_search.hpp"

// The steps of the ideas on trial. Each does nothing while its parameter has the default.
namespace assay {

template <typename Observer>
template <typename Visit>
void TreeSearch<Observer>::for_each_trial_correction(Frame& frame, Visit visit) {
    TrialHistory& trials = histories_.trials;
    if (values().correction_minor_weight)
        visit(trials.minor_correction(frame.position), values().correction_minor_weight);
    if (values().correction_major_weight)
        visit(trials.major_correction(frame.position), values().correction_major_weight);
    const Frame& parent = frame.ancestor(1);
    const Frame& grandparent = frame.ancestor(2);
    if (values().correction_continuation_weight && parent.move && grandparent.move) {
        auto& corrections = trials.corrections_after(grandparent.moved_piece, grandparent.move.to());
        visit(corrections[parent.moved_piece][parent.move.to()], values().correction_continuation_weight);
    }
}

template <typename Observer>
int TreeSearch<Observer>::trial_correction(Frame& frame) {
    int sum = 0;
    for_each_trial_correction(frame, [&](const auto& entry, int weight) { sum += weight * entry.value(); });
    return sum / CorrectionHistory::scale;
}

template <typename Observer>
void TreeSearch<Observer>::learn_trial_corrections(Frame& frame, int bonus) {
    for_each_trial_correction(frame, [&](auto& entry, int /*weight*/) { entry.add(bonus); });
}

/// What the move into this node did to the evaluation says how to order it, and whether it was reduced too much.
template <typename Observer>
void TreeSearch<Observer>::judge_parent_move(Node& node) {
    // A move that changes nothing still hands over the tempo.
    constexpr Score usual_loss = 30;
    constexpr int max_bonus = 1500;
    if (!is_tuning_build) return;
    Frame& frame = node.frame;
    Frame& parent = frame.ancestor(1);
    const int reduction = std::exchange(parent.reduction, 0);
    if (frame.excluded || !parent.move || frame.static_evaluation == no_score || parent.static_evaluation == no_score)
        return;
    const Score movers_loss = parent.static_evaluation + frame.static_evaluation;

    if (values().eval_change_bonus && !parent.position.is_noisy(parent.move)) {
        const int bonus = std::clamp(values().eval_change_bonus * (usual_loss - movers_loss), -max_bonus, max_bonus);
        quiet_history(parent, parent.threats).plain(parent.moved_piece, parent.move).add(bonus);
    }
    if (const int least = values().hindsight_extension_reduction; least && reduction >= least && movers_loss < 0) {
        node.depth = std::min(node.depth + 1, max_ply - 1);
    }
    if (const int margin = values().hindsight_reduction_margin;
        margin && reduction >= 1 && node.depth >= 2 && movers_loss > margin) {
        --node.depth;
    }
}

/// A hash move that ends its node unsearched would have earned a bonus had it been searched.
template <typename Observer>
void TreeSearch<Observer>::reward_hash_cutoff(Node& node) {
    const Position& position = node.position();
    const Move move = node.entry.move;
    if (!values().hash_cutoff_bonus_percent || node.depth == 0 || node.entry.score < node.beta || !move ||
        position.is_noisy(move) || !is_legal(position, move)) {
        return;
    }
    const int bonus = history_bonus(node.depth) * values().hash_cutoff_bonus_percent / 100;
    quiet_history(node.frame).reward(position.piece_on(move.from()), move, bonus);
}

/// No move answered the parent's.
template <typename Observer>
void TreeSearch<Observer>::reward_parent_on_fail_low(Node& node) {
    Frame& parent = node.frame.ancestor(1);
    if (!values().fail_low_bonus_percent || node.best_move || node.frame.excluded || !parent.move ||
        parent.position.is_noisy(parent.move)) {
        return;
    }
    const int bonus = history_bonus(node.depth) * values().fail_low_bonus_percent / 100;
    quiet_history(parent, parent.threats).reward(parent.moved_piece, parent.move, bonus);
}

/// The shallower a search, the less its lead over beta is believed.
template <typename Observer>
void TreeSearch<Observer>::soften_fail_high(Node& node) {
    if (!values().soften_fail_high || node.best_score <= node.beta || is_decisive(node.best_score) ||
        is_decisive(node.beta))
        return;
    node.best_score = (node.best_score * node.depth + node.beta) / (node.depth + 1);
}

template <typename Observer>
Score TreeSearch<Observer>::softened_in_quiescence(const Node& node) const {
    const bool softens = values().soften_quiescence && node.best_score > node.beta && !is_decisive(node.best_score) &&
                         !is_decisive(node.beta);
    return softens ? (node.best_score + node.beta) / 2 : node.best_score;
}

/// ProbCut whose shallow search is already in the transposition table.
template <typename Observer>
std::optional<Score> TreeSearch<Observer>::try_hash_probcut(const Node& node) {
    constexpr int plies_saved = 4;
    const TTEntry& entry = node.entry;
    const Score target = node.beta + values().hash_probcut_margin;
    const bool clears = values().hash_probcut_margin && !node.frame.excluded && entry.is_at_least() &&
                        entry.depth >= node.depth - plies_saved && entry.score >= target && !is_decisive(entry.score) &&
                        !is_decisive(node.beta);
    return clears ? std::optional(target) : std::nullopt;
}

/// Futility, history and move-count pruning in their ordinary forms, but still move by move.
template <typename Observer>
bool TreeSearch<Observer>::is_pruned_on_trial(const Node& node, const Candidate& candidate,
                                              const QuietHistory& history) {
    constexpr int max_futile_depth = 7;
    constexpr int max_history_depth = 5;
    if (!is_tuning_build || candidate.gives_check || node.position().in_check()) return false;
    const auto is_futile_by = [&](int margin, int gain) {
        const int reduction = base_reduction(node.depth, node.legal_moves, values()) / reduction_units_a_ply;
        const int depth = std::max(node.depth - reduction, 1);
        return depth <= max_futile_depth && !is_decisive(node.alpha) &&
               node.frame.static_evaluation + gain + margin * depth <= node.alpha;
    };
    if (!candidate.is_quiet) {
        const int margin = values().capture_futility_margin;
        return margin && is_futile_by(margin, margin + material_gain(node.position(), candidate.move));
    }
    if (const int base = values().move_count_base;
        base && node.legal_moves > (base + node.depth * node.depth) / (2 - node.is_improving)) {
        return true;
    }
    if (const int margin = values().quiet_futility_margin; margin && is_futile_by(margin, 0)) return true;
    return values().history_pruning_margin && node.depth <= max_history_depth &&
           history.score(candidate.piece, candidate.move) < -values().history_pruning_margin * node.depth;
}

/// The fail-high table has no axis for history or for reductions, so they shift the gap and the depth.
template <typename Observer>
MoveContext TreeSearch<Observer>::adjusted_on_trial(MoveContext context, const Candidate& candidate,
                                                    const QuietHistory& history) {
    if (values().lmp_history_weight)
        context.gap -= history.score(candidate.piece, candidate.move) * values().lmp_history_weight / 1024;
    if (values().lmp_reduction_percent) {
        const int units =
            base_reduction(context.depth, context.lateness + 1, values()) * values().lmp_reduction_percent / 100;
        context.depth = std::max(context.depth - units / reduction_units_a_ply, 1);
    }
    return context;
}

/// Too near the horizon for a singular search: a hash move that failed high from well below alpha is taken for
/// singular.
template <typename Observer>
bool TreeSearch<Observer>::is_low_depth_singular(const Node& node, Move move) {
    return values().low_depth_singular_margin && move == node.entry.move && node.is_cut_node &&
           node.depth < values().singular_min_depth && node.entry.bound == Bound::lower &&
           !node.position().in_check() &&
           node.frame.static_evaluation + values().low_depth_singular_margin <= node.alpha;
}

/// In reduction units.
template <typename Observer>
int TreeSearch<Observer>::trial_reduction(const Node& node, const Candidate& candidate) {
    constexpr int many_cutoffs = 3;
    // A large correction marks a position that the evaluation misjudges.
    int units = -std::abs(node.frame.correction) * values().correction_reduction;
    if (node.frame.child().cutoffs >= many_cutoffs) units += values().reduction_child_cutoffs;
    if (values().reduce_checks && candidate.gives_check) units -= reduction_units_a_ply;
    return units;
}

/// Late captures that are no recapture, and even exchanges well below alpha.
template <typename Observer>
bool TreeSearch<Observer>::is_pruned_in_quiescence_on_trial(Node& node, Move move) {
    const Position& position = node.position();
    if (!is_tuning_build || position.in_check() || move.is_promotion()) return false;
    const Move last = node.frame.ancestor(1).move;
    const bool is_late = values().quiescence_move_limit && node.searched_moves >= values().quiescence_move_limit &&
                         !(last && last.to() == move.to());
    const Score ceiling = node.frame.static_evaluation + values().quiescence_futility_margin;
    const bool gains_too_little = values().quiescence_futility_margin && ceiling <= node.alpha &&
                                  !is_decisive(ceiling) && !see_at_least(position, move, 1);
    if (!(is_late || gains_too_little) || CheckDetector(position).gives_check(move)) return false;
    if (gains_too_little) node.best_score = std::max(node.best_score, ceiling);
    return true;
}

/// Most null moves are answered by quiescence alone, which would miss a threat that starts with a quiet check.
template <typename Observer>
void TreeSearch<Observer>::search_checks_after_null_move(Node& node) {
    Frame& frame = node.frame;
    if (!values().null_move_checks || frame.ancestor(1).move || node.best_score >= node.beta || is_aborted_) return;
    const CheckDetector checks(frame.position);
    MoveList moves;
    add_quiet_moves(frame.position, moves);
    for (const Move move : moves) {
        if (!checks.gives_check(move) || !see_at_least(frame.position, move, 0)) continue;
        make(frame, move);
        const Score score = -quiesce<NodeKind::zero_window>(frame.child(), -node.beta, -node.alpha);
        unmake();
        if (is_aborted_ || accept<NodeKind::zero_window>(node, move, score)) return;
    }
}

}  // namespace assay
