#pragma once

#include "search/tree/tree_search.hpp"

// The node function, and its steps before and after the moves.
namespace assay {

template <typename Observer>
template <NodeKind Kind>
Score TreeSearch<Observer>::search(Frame& frame, Score alpha, Score beta, int depth, bool is_cut_node) {
    constexpr bool is_root = Kind == NodeKind::root;
    constexpr bool is_pv = Kind != NodeKind::zero_window;
    if constexpr (!is_root) {
        if (depth <= 0) return quiesce<Kind>(frame, alpha, beta);
    }
    Node node{frame, alpha, beta, std::min(depth, max_ply - 1), is_cut_node};
    if (is_pv) frame.pv.clear();

    if constexpr (!is_root) {
        if (const auto score = score_by_rule(node)) return *score;
    }
    evaluate_early(node);
    frame.attacks.find(frame.position);
    if (const auto score = probe_tt<Kind>(node)) return *score;
    if (const auto score = probe_tablebases<Kind>(node)) return *score;
    evaluate(node);
    find_trend(node);
    frame.child().killers = {};
    frame.child().reply_cutoffs = 0;
    if (is_root) frame.reply_cutoffs = 0;
    frame.threats.find(frame.attacks);
    if constexpr (!is_root) judge_parent_move(node);
    if constexpr (!is_pv) {
        if (const auto score = prune_node(node)) return *score;
    }
    if (!frame.position.in_check() && frame.static_evaluation >= node.beta) node.is_improving = true;
    // Internal iterative reduction: without a sound hash move the order is poor, and the next visit will have one.
    const bool is_unguided = !node.entry.move || (!is_root && node.entry.depth + 4 < node.depth);
    if (settings_.rules.internal_iterative_reduction && (is_pv || is_cut_node) && is_unguided &&
        node.depth >= values().iterative_reduction_min_depth) {
        --node.depth;
    }
    if constexpr (WatchesNodes<Observer>) observer_.on_node(node);
    if (const auto score = search_moves<Kind>(node)) return *score;

    if (node.legal_moves == 0) {
        if (frame.excluded) return alpha;
        return frame.position.in_check() ? mated_in(frame.ply) : draw_score;
    }
    if (!is_root && !node.best_move) reward_parent_move(node);
    if (is_pv && !is_mate(node.best_score)) node.best_score = std::clamp(node.best_score, node.floor, node.ceiling);
    // A search that left moves out says nothing of the position.
    const bool is_whole = is_root ? std::ssize(root_moves_) == count_legal_moves(frame.position) : !frame.excluded;
    if (is_whole) store_result(node);
    return node.best_score;
}

/// Draws, the end of the stack, and windows that no mate can fall in.
template <typename Observer>
std::optional<Score> TreeSearch<Observer>::score_by_rule(Node& node) {
    const Position& position = node.position();
    const int ply = node.frame.ply;
    selective_depth_ = std::max(selective_depth_, ply);
    if (is_aborted_ || repetitions_.is_draw(ply) || is_dead_material(position)) return draw_score;
    if (position.halfmove_clock() >= fifty_move_plies) {
        return position.in_check() && !has_legal_move(position) ? mated_in(ply) : draw_score;
    }
    if (ply >= max_ply) return position.in_check() ? draw_score : evaluator_.evaluate(position);

    if (node.alpha < draw_score && !node.frame.excluded && repetitions_.is_draw_in_reach(ply, position)) {
        node.alpha = node.floor = draw_score;
    }
    node.alpha = std::max(node.alpha, mated_in(ply));
    node.beta = std::min(node.beta, mate_in(ply + 1));
    if (node.alpha >= node.beta) return node.alpha;
    return std::nullopt;
}

template <typename Observer>
template <NodeKind Kind>
std::optional<Score> TreeSearch<Observer>::probe_tt(Node& node) {
    // Stored scores know nothing of the halfmove clock, which now matters.
    constexpr int last_trusted_clock = 90;
    node.entry = tt_.probe(node.position().key(), node.frame.ply);
    node.was_pv = Kind != NodeKind::zero_window || node.entry.was_pv;
    if (node.frame.excluded) {
        // The entry speaks of all the moves, so it cannot end a search that leaves one out.
        node.entry.move = node.frame.excluded;
        return std::nullopt;
    }
    if (Kind == NodeKind::root) node.entry.move = root_moves_.front().move;
    if (Kind == NodeKind::zero_window && node.entry.depth >= node.depth && node.entry.settles(node.beta) &&
        node.position().halfmove_clock() < last_trusted_clock) {
        return node.entry.score;
    }
    return std::nullopt;
}

template <typename Observer>
template <NodeKind Kind>
std::optional<Score> TreeSearch<Observer>::probe_tablebases(Node& node) {
    const Position& position = node.position();
    if (Kind == NodeKind::root || tablebase_piece_limit_ == 0 || node.frame.excluded || position.halfmove_clock() > 0 ||
        count(position.occupied()) > tablebase_piece_limit_) {
        return std::nullopt;
    }
    const std::optional<Wdl> wdl = settings_.tablebases->probe(position);
    if (!wdl) return std::nullopt;
    ++counters_->tablebase_hits;

    // A win is only a lower bound, since the search may find the mate.
    const Score win = tablebase_win_score - node.frame.ply;
    const Score score = wdl == Wdl::win ? win : wdl == Wdl::loss ? -win : draw_score;
    const Bound bound = wdl == Wdl::win ? Bound::lower : wdl == Wdl::loss ? Bound::upper : Bound::exact;
    if (bound == Bound::exact || (bound == Bound::lower ? score >= node.beta : score <= node.alpha)) {
        tt_.store(position.key(), node.frame.ply, {Move::none(), score, no_score, max_ply, bound, node.was_pv});
        return score;
    }
    (bound == Bound::lower ? node.floor : node.ceiling) = score;
    return std::nullopt;
}

/// A net's main layer runs in about the time that the transposition table's entry takes to come from memory, so it is
/// not worth waiting to see whether the entry holds the score.
template <typename Observer>
void TreeSearch<Observer>::evaluate_early(Node& node) {
    Frame& frame = node.frame;
    if (evaluator_.is_neural() && !frame.position.in_check() && !frame.excluded) {
        node.main_score = evaluator_.main_score(frame.position, frame.ancestor(1).position);
    }
}

template <typename Observer>
void TreeSearch<Observer>::evaluate(Node& node) {
    Frame& frame = node.frame;
    const Position& position = frame.position;
    if (position.in_check()) {
        frame.static_evaluation = no_score;
        return;
    }
    if (!frame.excluded) {
        node.raw_evaluation = node.entry.evaluation;
        if (node.raw_evaluation == no_score) {
            if (node.main_score == no_score) {
                node.main_score = evaluator_.main_score(position, frame.ancestor(1).position);
            }
            node.raw_evaluation = node.main_score + evaluator_.threat_score(position, frame.attacks, node.main_score);
        }
        // A lead fades as the fifty-move rule nears.
        const Score faded = node.raw_evaluation *
                            (2 * fifty_move_plies - std::min(position.halfmove_clock(), fifty_move_plies)) /
                            (2 * fifty_move_plies);
        const int correction = histories_.corrections.correction(position, values());
        frame.static_evaluation = std::clamp(faded + correction, -max_evaluation, max_evaluation);
    }
    const bool tt_knows_better = node.entry.settles(frame.static_evaluation) && !is_decisive(node.entry.score);
    node.estimate = tt_knows_better ? node.entry.score : frame.static_evaluation;
}

template <typename Observer>
void TreeSearch<Observer>::find_trend(Node& node) {
    constexpr Score level_within = 15;
    Frame& frame = node.frame;
    if (frame.static_evaluation == no_score) return;
    Score before = frame.ancestor(2).static_evaluation;
    if (before == no_score) before = frame.ancestor(4).static_evaluation;
    const Score change = before == no_score ? 1 : frame.static_evaluation - before;
    node.is_improving = change > 0;
    node.trend = change > level_within ? Trend::better : change < -level_within ? Trend::worse : Trend::level;
}

template <typename Observer>
void TreeSearch<Observer>::store_result(const Node& node) {
    const Position& position = node.position();
    const TTEntry entry{node.best_move, node.best_score, node.raw_evaluation, node.depth, node.bound(), node.was_pv};
    tt_.store(position.key(), node.frame.ply, entry);

    // A capture explains its own difference from the evaluation.
    const bool is_quiet = !position.in_check() && !(node.best_move && position.is_noisy(node.best_move));
    if (is_quiet && entry.settles(node.frame.static_evaluation) && !is_decisive(entry.score)) {
        histories_.corrections.learn(position, entry.score - node.frame.static_evaluation, node.depth, values());
    }
}

}  // namespace assay
