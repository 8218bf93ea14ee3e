#pragma once

#include <cstring>
#include <optional>

#include "board/checks.hpp"
#include "board/movegen.hpp"
#include "eval/evaluator.hpp"
#include "search/move_picker.hpp"
#include "search/observer.hpp"
#include "search/pruning.hpp"
#include "search/reductions.hpp"
#include "search/repetitions.hpp"
#include "search/search_task.hpp"
#include "search/tree/node.hpp"

namespace assay {

/// One thread's alpha-beta search, with what it learns from move to move. It is large: keep it on the heap.
template <typename Observer = NoObserver>
class TreeSearch {
public:
    TreeSearch(TranspositionTable& tt, Evaluator evaluator, Observer observer = {})
        : tt_(tt), evaluator_(std::move(evaluator)), observer_(std::move(observer)) {
        forget();
    }

    void set_evaluator(const Evaluator& evaluator) { evaluator_ = evaluator; }
    void forget();
    void start(SearchTask& task, std::size_t thread);
    void finish();

    /// Searches `moves`, the first of them first, and scores those that raise alpha. Once `is_aborted()`, the result
    /// means nothing, but the scores already given hold.
    Score search_root(std::span<RootMove> moves, Score alpha, Score beta, int depth);

    [[nodiscard]] Score evaluate_root() { return evaluator_.evaluate(root().position); }
    [[nodiscard]] bool is_aborted() const { return is_aborted_; }
    [[nodiscard]] int selective_depth() const { return selective_depth_; }
    [[nodiscard]] const TranspositionTable& transposition_table() const { return tt_; }
    [[deprecated("use transposition_table")]] [[nodiscard]] const TranspositionTable& table() const { return tt_; }
    [[nodiscard]] Observer& observer() { return observer_; }

private:
    static constexpr int frames_before_root = 4;

    struct Histories {
        MoveHistory moves;
        CorrectionHistory corrections;
        FailHighRecords fail_highs;
    };

    // node_search.hpp
    template <NodeKind Kind>
    Score search(Frame& frame, Score alpha, Score beta, int depth, bool is_cut_node);
    std::optional<Score> score_by_rule(Node& node);
    template <NodeKind Kind>
    std::optional<Score> probe_tt(Node& node);
    template <NodeKind Kind>
    std::optional<Score> probe_tablebases(Node& node);
    void evaluate_early(Node& node);
    void evaluate(Node& node);
    void find_trend(Node& node);
    void store_result(const Node& node);

    // node_pruning.hpp
    std::optional<Score> prune_node(Node& node);
    [[nodiscard]] Score wary_estimate(const Node& node) const;
    std::optional<Score> try_null_move(Node& node);
    std::optional<Score> try_probcut(Node& node);

    // move_loop.hpp
    template <NodeKind Kind>
    std::optional<Score> search_moves(Node& node);
    template <NodeKind Kind>
    bool accept(Node& node, Move move, Score score);
    Candidate describe(const Node& node, Move move, const Policy& policy, const MovePicker& picker) const;
    RootMove* find_root_move(Move move);
    void score_root_move(const Node& node, Move move, Score score, std::uint64_t nodes);

    // learning.hpp
    void judge_parent_move(Node& node);
    void reward_best_move(Node& node, const QuietHistory& history, const MoveList& failed_moves);
    void reward_parent_move(const Node& node);
    [[nodiscard]] int history_bonus(int depth) const;
    QuietHistory quiet_history(Frame& frame, Bitboard threats);
    Policy policy_of(Frame& frame, const CheckDetector& checks, const QuietHistory& history);
    Refutations refutations(Frame& frame);

    // move_search.hpp
    MoveContext context_of(const Node& node, const Candidate& candidate);
    [[nodiscard]] int node_odds(const Node& node) const;
    void prune_futile_moves(Node& node, MovePicker& picker);
    bool is_pruned(const Node& node, const Candidate& candidate, MovePicker& picker);
    [[nodiscard]] int reduced_depth(const Node& node) const;
    template <NodeKind Kind>
    std::optional<Score> extend(Node& node, const Candidate& candidate, int& extension);
    template <NodeKind Kind>
    int reduction_of(const Node& node, const Candidate& candidate, const QuietHistory& history);
    template <NodeKind Kind>
    Score search_move(Node& node, const Candidate& candidate, const QuietHistory& history, int extension);

    // quiescence.hpp
    template <NodeKind Kind>
    Score quiesce(Frame& frame, Score alpha, Score beta);
    template <NodeKind Kind>
    void search_noisy_moves(Node& node, MovePicker& picker);
    [[nodiscard]] bool leads_widely(const Node& node) const;
    bool survives_quiescence_pruning(Node& node, Move move);

    // line.hpp
    void make(Frame& frame, Move move);
    void make_null_move(Frame& frame);
    void unmake() { evaluator_.pop(); }
    void count_node();
    [[gnu::noinline]] void check_limits(std::uint64_t nodes);

    Frame& root() { return frames_[frames_before_root]; }
    [[nodiscard]] const ParameterValues& values() const { return settings_.parameters; }
    [[nodiscard]] bool uses_fail_high_table() const {
        return settings_.rules.measured_pruning || settings_.rules.extended_futility;
    }

    TranspositionTable& tt_;
    Evaluator evaluator_;
    [[no_unique_address]] Observer observer_;

    SearchTask* task_ = nullptr;
    SearchSettings settings_;
    ThreadCounters* counters_ = nullptr;
    bool is_main_thread_ = false;
    bool is_aborted_ = false;
    std::uint64_t next_limit_check_ = 0;
    std::span<RootMove> root_moves_;
    int root_depth_ = 0;
    /// Of the root move being searched, from 1.
    int root_move_number_ = 0;
    int tablebase_piece_limit_ = 0;
    int selective_depth_ = 0;
    /// While a null move is being verified, none is tried above this ply.
    int null_move_min_ply_ = 0;

    Repetitions repetitions_;
    std::array<Frame, frames_before_root + max_ply + 2> frames_;
    PolicyAccumulators policy_net_;
    Histories histories_;
};

}  // namespace assay

#include "search/tree/learning.hpp"
#include "search/tree/line.hpp"
#include "search/tree/move_loop.hpp"
#include "search/tree/move_search.hpp"
#include "search/tree/node_pruning.hpp"
#include "search/tree/node_search.hpp"
#include "search/tree/quiescence.hpp"
