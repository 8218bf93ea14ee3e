#pragma once

#include "search/tree/tree_search.hpp"

// The loop over a node's moves, and what the move order learns from it.
namespace assay {

/// Leaves its findings in the node, unless it returns a score that ends the node at once.
template <typename Observer>
template <NodeKind Kind>
std::optional<Score> TreeSearch<Observer>::search_moves(Node& node) {
    Frame& frame = node.frame;
    const Position& position = frame.position;
    const QuietHistory history = quiet_history(frame);
    const CheckDetector checks(position);
    MovePicker picker(position, node.entry.move, refutations(frame), history);
    MoveList failed_moves;
    if (is_tuning_build) frame.threats = history.threats;
    if (is_tuning_build) picker.favour(values().threat_escape_bonus, values().check_order_bonus);

    while (const Move move = picker.next()) {
        if (move == frame.excluded) continue;
        if (Kind == NodeKind::root && !find_root_move(move)) continue;
        ++node.legal_moves;
        if (Kind == NodeKind::root) root_move_number_ = node.legal_moves;
        const Candidate candidate{move, position.piece_on(move.from()), !position.is_noisy(move),
                                  checks.gives_check(move), picker.gave_refutation()};

        // Nothing is pruned until some move has avoided a loss, so the first legal move never is.
        const bool may_prune =
            Kind != NodeKind::root && !is_loss(node.best_score) && position.non_pawn_material(position.side_to_move());
        const auto context = may_prune ? context_for_pruning(node, candidate, history.threats) : std::nullopt;
        if (may_prune && is_pruned(node, candidate, history, context)) {
            if constexpr (Observer::is_watching) {
                if (context && observer_.wants_sample(*context)) {
                    observer_.on_sampled(*context, search_move<Kind>(node, candidate, history, 0) > node.alpha);
                }
            }
            continue;
        }

        int extension = 0;
        if (const auto score = extend<Kind>(node, candidate, extension)) return score;
        const std::uint64_t nodes_before = counters_->nodes.get();
        const Score score = search_move<Kind>(node, candidate, history, extension);
        if (is_aborted_) return draw_score;
        ++node.searched_moves;

        if (candidate.is_quiet) histories_.fail_highs[candidate.piece][move.to()].add(score > node.alpha);
        if constexpr (Observer::is_watching) {
            if (context) observer_.on_searched(*context, score > node.alpha);
        }
        if (Kind == NodeKind::root) score_root_move(node, move, score, counters_->nodes.get() - nodes_before);
        if (accept<Kind>(node, move, score)) {
            ++counters_->cutoffs;
            if (values().reduction_child_cutoffs) ++frame.cutoffs;
            if (node.searched_moves == 1) ++counters_->first_move_cutoffs;
            break;
        }
        if (move != node.best_move) failed_moves.push_back(move);
    }
    if (node.best_move) reward_best_move(node, history, failed_moves);
    return is_aborted_ ? std::optional(draw_score) : std::nullopt;
}

/// Takes a move's score into the node. True if it fails high.
template <typename Observer>
template <NodeKind Kind>
bool TreeSearch<Observer>::accept(Node& node, Move move, Score score) {
    node.best_score = std::max(node.best_score, score);
    if (score <= node.alpha) return false;
    node.best_move = move;
    if (Kind != NodeKind::zero_window) node.frame.pv.assign(move, node.frame.child().pv);
    if (score >= node.beta) return true;
    node.alpha = score;
    return false;
}

template <typename Observer>
RootMove* TreeSearch<Observer>::find_root_move(Move move) {
    const auto found = std::ranges::find(root_moves_, move, &RootMove::move);
    return found == root_moves_.end() ? nullptr : &*found;
}

template <typename Observer>
void TreeSearch<Observer>::score_root_move(const Node& node, Move move, Score score, std::uint64_t nodes) {
    RootMove& root_move = *find_root_move(move);
    root_move.nodes += nodes;
    if (score <= node.alpha) return;
    root_move.score = score;
    const std::span<const Move> rest = node.frame.child().pv.moves();
    root_move.pv.assign(1, move);
    root_move.pv.insert(root_move.pv.end(), rest.begin(), rest.end());
}

template <typename Observer>
void TreeSearch<Observer>::reward_best_move(Node& node, const QuietHistory& history, const MoveList& failed_moves) {
    Frame& frame = node.frame;
    const Position& position = frame.position;
    const Move best = node.best_move;
    const bool is_quiet = !position.is_noisy(best);
    // A move that succeeds against the evaluation's advice earns a ply more.
    const int bonus = history_bonus(node.depth + (frame.static_evaluation <= node.alpha));
    const int penalty = bonus * values().history_penalty_percent / 100;

    if (is_quiet) {
        history.reward(position.piece_on(best.from()), best, bonus);
        if (frame.killers[0] != best) frame.killers = {best, frame.killers[0]};
        if (const Frame& parent = frame.ancestor(1); parent.move) {
            histories_.moves.counter_moves[parent.moved_piece][parent.move.to()] = best;
        }
    } else {
        histories_.moves.noisy(position, best).add(bonus);
    }
    for (const Move move : failed_moves) {
        if (position.is_noisy(move)) {
            histories_.moves.noisy(position, move).add(-penalty);
        } else if (is_quiet) {
            history.reward(position.piece_on(move.from()), move, -penalty);
        }
    }
}

template <typename Observer>
int TreeSearch<Observer>::history_bonus(int depth) const {
    return std::min(values().history_bonus_slope * (2 * depth - 1) / 2, values().history_bonus_max);
}

template <typename Observer>
QuietHistory TreeSearch<Observer>::quiet_history(Frame& frame) {
    return quiet_history(frame, frame.position.attacked_by(~frame.position.side_to_move()));
}

template <typename Observer>
QuietHistory TreeSearch<Observer>::quiet_history(Frame& frame, Bitboard threats) {
    return {&histories_.moves,
            {frame.ancestor(1).continuation, frame.ancestor(2).continuation, frame.ancestor(4).continuation},
            threats,
            values().pawn_history ? &histories_.trials.by_pawns(frame.position) : nullptr,
            values().from_to_history ? &histories_.trials.from_to(frame.position.side_to_move()) : nullptr};
}

template <typename Observer>
Refutations TreeSearch<Observer>::refutations(Frame& frame) {
    const Frame& parent = frame.ancestor(1);
    return {frame.killers[0], frame.killers[1],
            parent.move ? histories_.moves.counter_moves[parent.moved_piece][parent.move.to()] : Move::none()};
}

}  // namespace assay
