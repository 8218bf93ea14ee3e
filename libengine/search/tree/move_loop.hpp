#pragma once

#include "search/tree/tree_search.hpp"

// The loop over a node's moves.
namespace assay {

/// Leaves its findings in the node, unless it returns a score that ends the node at once.
template <typename Observer>
template <NodeKind Kind>
std::optional<Score> TreeSearch<Observer>::search_moves(Node& node) {
    Frame& frame = node.frame;
    const Position& position = frame.position;
    const QuietHistory history = quiet_history(frame, frame.threats.all);
    const CheckDetector checks(position);
    const Policy policy = policy_of(frame, checks, history);
    MovePicker picker(position, node.entry.move, policy.refutations, history);
    if (!position.in_check()) picker.follow(policy);
    if (Kind == NodeKind::zero_window) prune_futile_moves(node, picker);
    MoveList failed_moves;

    while (const Move move = picker.next()) {
        if (move == frame.excluded) continue;
        if (Kind == NodeKind::root && !find_root_move(move)) continue;
        tt_.prefetch(position.likely_key_after(move));
        ++node.legal_moves;
        if (Kind == NodeKind::root) root_move_number_ = node.legal_moves;
        const Candidate candidate = describe(node, move, policy, picker);

        // Nothing is pruned until the node is known to avoid a loss.
        const bool may_prune =
            Kind != NodeKind::root && !is_loss(node.best_score) && position.non_pawn_material(position.side_to_move());
        std::optional<MoveContext> context;
        if (Observer::is_watching && may_prune && candidate.is_plain) context = context_of(node, candidate);
        if (may_prune && is_pruned(node, candidate, picker)) {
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
            if (Kind != NodeKind::root) ++frame.ancestor(1).reply_cutoffs;
            ++counters_->cutoffs;
            if (node.searched_moves == 1) ++counters_->first_move_cutoffs;
            break;
        }
        if (move != node.best_move) {
            failed_moves.push_back(move);
        } else if (Kind == NodeKind::pv && node.depth > 2 && node.depth < 14 && !is_decisive(score)) {
            // With a good move in hand, the rest are less likely to matter.
            --node.depth;
        }
    }
    node.legal_moves += picker.has_left_out_moves();
    if (node.best_move) reward_best_move(node, history, failed_moves);
    if constexpr (WatchesBestMoves<Observer>) {
        if (node.best_move) observer_.on_best_move(node, picker);
    }
    return is_aborted_ ? std::optional(draw_score) : std::nullopt;
}

template <typename Observer>
Candidate TreeSearch<Observer>::describe(const Node& node, Move move, const Policy& policy,
                                         const MovePicker& picker) const {
    const Position& position = node.position();
    Candidate candidate{move, position.piece_on(move.from()), !position.is_noisy(move), policy.checks.gives_check(move),
                        policy.is_refutation(move)};
    candidate.is_plain = candidate.is_quiet && !candidate.gives_check && !position.in_check();
    if (const std::optional<int> score = picker.policy_score()) {
        candidate.has_policy = true;
        candidate.policy = *score;
        candidate.node_odds = node_odds(node);
    }
    return candidate;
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

}  // namespace assay
