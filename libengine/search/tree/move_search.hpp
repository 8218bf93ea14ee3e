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
bool TreeSearch<Observer>::is_pruned(const Node& node, const Candidate& candidate, const QuietHistory& history) {
    if (!candidate.is_plain) return loses_too_much(node.position(), candidate.move, node.depth, settings_);
    const PruningRules& rules = settings_.rules;
    const FailHighRecord& record = histories_.fail_highs[candidate.piece][candidate.move.to()];
    if (rules.measured_pruning || rules.extended_futility) {
        const MoveContext move = context_of(node, candidate);
        const Rate rate = settings_.fail_high_table->rate(move);
        if (rules.measured_pruning && is_hopeless(move, rate, record, settings_)) return true;
        if (is_futile(move, rate, record, settings_)) return true;
    }
    if (!rules.measured_pruning && is_too_late(node.legal_moves, node.depth, node.is_improving, record, settings_)) {
        return true;
    }
    const int depth = reduced_depth(node);
    if (!rules.extended_futility && is_out_of_reach(node.frame.static_evaluation, node.alpha, depth, settings_)) {
        return true;
    }
    if (has_bad_history(history.score(candidate.piece, candidate.move), node.depth, settings_)) return true;
    return contains(node.frame.threats.all, candidate.move.to()) &&
           loses_too_much(node.position(), candidate.move, depth, settings_);
}

/// What depth and lateness alone leave to the node's current move.
template <typename Observer>
int TreeSearch<Observer>::reduced_depth(const Node& node) const {
    return std::max(node.depth - base_reduction(node.depth, node.legal_moves, values()) / reduction_units_a_ply, 1);
}

/// Once a move is too late or out of reach, so is each plain one after it, unless its own record spares it. Asking
/// them all in one loop costs far less than sorting them and handing them out.
template <typename Observer>
void TreeSearch<Observer>::sift_quiet_moves(Node& node, MovePicker& picker, const CheckDetector& checks) {
    const PruningRules& rules = settings_.rules;
    // The fail-high table is measured on the moves that are pruned, so its instrument must be shown them.
    if (node.has_sifted_moves || rules.measured_pruning || rules.extended_futility) return;
    const bool is_futile = is_out_of_reach(node.frame.static_evaluation, node.alpha, reduced_depth(node), settings_);
    if (!is_futile && !is_too_late(node.legal_moves, node.depth, node.is_improving, {}, settings_)) return;
    node.has_sifted_moves = true;
    const Rate sparing_rate = is_futile ? certain_rate : settings_.lmp_dynamic_max;
    picker.sift_quiet_moves([&](Move move) {
        const FailHighRecord& record = histories_.fail_highs[node.position().piece_on(move.from())][move.to()];
        return record.exceeds(sparing_rate, 0) || checks.gives_check(move);
    });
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
