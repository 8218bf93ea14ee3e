#pragma once

#include "search/tree/tree_search.hpp"

// Whether, and how deeply, one move is searched.
namespace assay {

/// For a plain move.
template <typename Observer>
MoveContext TreeSearch<Observer>::context_of(const Node& node, const Candidate& candidate) {
    const bool hangs =
        contains(node.frame.threats.all, candidate.move.to()) && !see_at_least(node.position(), candidate.move, 0);
    return {node.depth, node.alpha - node.frame.static_evaluation, node.legal_moves - 1, hangs, node.trend};
}

template <typename Observer>
int TreeSearch<Observer>::node_odds(const Node& node) const {
    return odds_of({.gap = node.alpha - node.frame.static_evaluation,
                    .is_improving = node.is_improving,
                    .is_threatened = node.frame.threats.victims(node.position()) != 0,
                    .was_pv = node.was_pv,
                    .is_pv = node.beta - node.alpha > 1},
                   settings_);
}

/// Spares a node that is far below alpha the work of scoring its quiet moves.
template <typename Observer>
void TreeSearch<Observer>::prune_futile_moves(Node& node, MovePicker& picker) {
    const Position& position = node.position();
    if (position.in_check() || uses_fail_high_table() || !position.non_pawn_material(position.side_to_move()) ||
        !is_out_of_reach(node.frame.static_evaluation, node.alpha, node.depth, settings_)) {
        return;
    }
    picker.sift_quiet_moves();
    node.best_score = std::min(node.frame.static_evaluation + values().futility_claim, node.alpha);
}

template <typename Observer>
bool TreeSearch<Observer>::is_pruned(const Node& node, const Candidate& candidate, MovePicker& picker) {
    const Position& position = node.position();
    const Move move = candidate.move;
    if (!candidate.is_plain) return loses_too_much(position, move, node.depth, settings_);
    if (uses_fail_high_table()) {
        const FailHighRecord& record = histories_.fail_highs[candidate.piece][move.to()];
        const MoveContext context = context_of(node, candidate);
        const Rate rate = settings_.fail_high_table->rate(context);
        if (settings_.rules.measured_pruning && is_hopeless(context, rate, record, settings_)) return true;
        if (is_futile(context, rate, record, settings_)) return true;
    }
    if (candidate.has_policy && !is_decisive(node.alpha) &&
        is_unlikely(candidate.policy, candidate.node_odds, node.legal_moves, node.depth, settings_)) {
        // Each later move has worse odds. But the table is measured on pruned moves too, so it must be shown them.
        if (!uses_fail_high_table()) picker.sift_quiet_moves();
        return true;
    }
    return (node.frame.threats.all & (bit(move.from()) | bit(move.to()))) &&
           loses_too_much(position, move, reduced_depth(node), settings_);
}

/// What depth and lateness alone leave to the node's current move.
template <typename Observer>
int TreeSearch<Observer>::reduced_depth(const Node& node) const {
    return std::max(node.depth - base_reduction(node.depth, node.legal_moves, values()) / reduction_units_a_ply, 1);
}

/// Sets the plies that the move gains or loses. Returns a score if it finds that several moves fail high.
template <typename Observer>
template <NodeKind Kind>
std::optional<Score> TreeSearch<Observer>::extend(Node& node, const Candidate& candidate, int& extension) {
    constexpr int max_double_extensions = 8;
    Frame& frame = node.frame;
    const TTEntry& entry = node.entry;
    if (Kind == NodeKind::root || frame.ply >= 2 * root_depth_) return std::nullopt;

    const bool may_be_singular = settings_.rules.singular_extensions && candidate.move == entry.move &&
                                 node.depth >= values().singular_min_depth && entry.is_at_least() &&
                                 entry.depth >= node.depth - 3 && !is_decisive(entry.score);
    if (!may_be_singular) {
        // Deeper down, the singular test decides. Here a hash move that failed high from below alpha is taken for
        // singular.
        const bool looks_singular = settings_.rules.singular_extensions && candidate.move == entry.move &&
                                    node.is_cut_node && entry.bound == Bound::lower && !frame.position.in_check() &&
                                    frame.static_evaluation + values().low_depth_singular_margin <= node.alpha;
        extension = node.depth < values().singular_min_depth &&
                    (looks_singular || (candidate.gives_check && see_at_least(frame.position, candidate.move, 0)));
        return std::nullopt;
    }
    const bool has_left_pv = Kind == NodeKind::zero_window && node.was_pv;
    const int margin = values().singular_margin + (has_left_pv ? values().singular_margin_was_pv : 0);
    const Score target = entry.score - margin * node.depth / 16;
    frame.excluded = candidate.move;
    const Score others =
        search<NodeKind::zero_window>(frame, target - 1, target, (node.depth - 1) / 2, node.is_cut_node);
    frame.excluded = Move::none();

    if (others < target) {
        const bool stands_far_out = Kind == NodeKind::zero_window && others < target - values().double_extension_margin;
        extension = stands_far_out && frame.double_extensions < max_double_extensions ? 2 : 1;
        if (extension == 2 && node.depth <= values().whole_node_extension_max_depth) {
            // Where it costs little, the other moves get the second ply too, in case this one fails.
            ++node.depth;
            ++frame.double_extensions;
            extension = 1;
        }
    } else if (others >= node.beta && !is_decisive(others)) {
        return others;
    } else if (target >= node.beta) {
        return target;
    } else if (entry.score >= node.beta || node.is_cut_node) {
        extension = Kind == NodeKind::zero_window ? -2 : -1;
    }
    return std::nullopt;
}

/// Late move reductions, in plies.
template <typename Observer>
template <NodeKind Kind>
int TreeSearch<Observer>::reduction_of(const Node& node, const Candidate& candidate, const QuietHistory& history) {
    const int unreduced_moves = Kind == NodeKind::zero_window ? 1 : 2;
    if (!settings_.rules.late_move_reductions || node.depth < values().reduction_min_depth ||
        node.legal_moves <= unreduced_moves) {
        return 0;
    }
    const Position& position = node.position();
    int units = base_reduction(node.depth, node.legal_moves, values());
    if (node.was_pv) units -= values().reduction_pv;
    if (node.was_pv && node.entry.bound != Bound::none && node.entry.score <= node.alpha) {
        units += values().reduction_pv_failed_low;
    }
    if (Kind != NodeKind::zero_window) units -= values().reduction_open_window;
    if (node.is_cut_node) units += values().reduction_cut_node;
    if (node.is_cut_node && !node.entry.move) units += values().reduction_no_hash_move;
    if (candidate.has_policy) {
        units -= (candidate.policy * values().reduction_policy + candidate.node_odds * values().reduction_odds) / 1024;
    }
    // Where move after move has been refuted, the next is likely to be too.
    units += node.frame.reply_cutoffs > 2 ? values().reduction_many_cutoffs : -values().reduction_few_cutoffs;
    if (candidate.gives_check) units -= values().reduction_check;
    if (!node.is_improving) units += values().reduction_not_improving;
    if (candidate.is_refutation) units -= values().reduction_refutation;
    if (candidate.is_quiet) {
        if (node.entry.move && position.is_noisy(node.entry.move)) units += values().reduction_noisy_hash_move;
        units -= history.score(candidate.piece, candidate.move) / values().reduction_history_divisor;
    } else {
        units -= values().reduction_noisy +
                 histories_.moves.noisy(position, candidate.move).value() / values().reduction_history_divisor;
    }
    return std::max(units, 0) / reduction_units_a_ply;
}

/// Principal variation search: every move but the first must beat alpha in a zero window to earn the full one.
template <typename Observer>
template <NodeKind Kind>
Score TreeSearch<Observer>::search_move(Node& node, const Candidate& candidate, const QuietHistory& history,
                                        int extension) {
    constexpr bool is_pv = Kind != NodeKind::zero_window;
    Frame& child = node.frame.child();
    const auto scout = [&](int depth, bool is_cut_node) {
        return -search<NodeKind::zero_window>(child, -node.alpha - 1, -node.alpha, depth, is_cut_node);
    };
    int depth = node.depth - 1 + extension;
    const int reduction = reduction_of<Kind>(node, candidate, history);
    make(node.frame, candidate.move);
    if (candidate.is_quiet) node.frame.history = history.score(candidate.piece, candidate.move);
    node.frame.move_number = node.legal_moves;
    child.double_extensions += extension > 1;

    Score score = infinite_score;
    if (reduction > 0) {
        const int reduced_depth = std::max(depth - reduction, is_pv && depth > 1 ? 2 : 1);
        node.frame.reduction = depth - reduced_depth;
        score = scout(reduced_depth, true);
        node.frame.reduction = 0;
        if (score > node.alpha) {
            // How clearly the move won decides how hard it is checked.
            depth += (score > node.best_score + values().deeper_search_margin + 2 * depth) -
                     (score < node.best_score + depth);
            if (depth > reduced_depth) score = scout(depth, !node.is_cut_node);
        }
    } else if (!is_pv || node.searched_moves > 0) {
        score = scout(depth, !node.is_cut_node);
    }
    // A line that was once searched deeper is not left to quiescence.
    if (is_pv && candidate.move == node.entry.move && node.entry.depth > 1) depth = std::max(depth, 1);
    if (is_pv && score > node.alpha) score = -search<NodeKind::pv>(child, -node.beta, -node.alpha, depth, false);
    unmake();
    return score;
}

}  // namespace assay
