#pragma once

#include "search/tree/tree_search.hpp"

// Starting a search, and moving along its current line.
namespace assay {

template <typename Observer>
void TreeSearch<Observer>::forget() {
    static_assert(std::is_trivially_copyable_v<Histories>);
    std::memset(static_cast<void*>(&histories_), 0, sizeof histories_);
    evaluator_.clear();
}

template <typename Observer>
void TreeSearch<Observer>::start(SearchTask& task, std::size_t thread) {
    // Enough for the first iteration of any ordinary position, so that even a search with no time has a sound move.
    constexpr std::uint64_t nodes_before_first_check = 2048;
    task_ = &task;
    settings_ = task.settings();
    if (!settings_.fail_high_table) {
        settings_.fail_high_table = evaluator_.is_neural() ? &neural_fail_high_table : &classical_fail_high_table;
    }
    tablebase_piece_limit_ = task.tablebase_piece_limit();
    counters_ = &task.counters(thread);
    is_main_thread_ = thread == 0;
    is_aborted_ = false;
    next_limit_check_ = nodes_before_first_check;
    null_move_min_ply_ = 0;

    for (int index = 0; index < static_cast<int>(frames_.size()); ++index)
        frames_[index].ply = index - frames_before_root;
    for (Frame& frame : std::span(frames_).first(frames_before_root))
        frame.continuation = &histories_.moves.no_continuation;
    root().position = task.game().position();
    root().killers = {};
    histories_.moves.age(values().history_kept_percent);
    repetitions_.set_root(task.game());
    evaluator_.set_root();
    for (auto& records : histories_.fail_highs) {
        for (FailHighRecord& record : records) record.halve();
    }
}

template <typename Observer>
void TreeSearch<Observer>::finish() {
    // A handle left here would keep the tablebases open after the user has changed them.
    settings_.tablebases = nullptr;
}

template <typename Observer>
Score TreeSearch<Observer>::search_root(std::span<RootMove> moves, Score alpha, Score beta, int depth) {
    root_moves_ = moves;
    root_depth_ = depth;
    selective_depth_ = 0;
    if (depth > 1) next_limit_check_ = 0;
    for (RootMove& move : moves) move.score = -infinite_score;
    return search<NodeKind::root>(root(), alpha, beta, depth, false);
}

template <typename Observer>
void TreeSearch<Observer>::count_node() {
    // A move made while the search unwinds is never searched.
    if (is_aborted_) return;
    ++counters_->nodes;
    const std::uint64_t nodes = counters_->nodes.get();
    if (nodes >= next_limit_check_) [[unlikely]]
        check_limits(nodes);
}

template <typename Observer>
void TreeSearch<Observer>::check_limits(std::uint64_t nodes) {
    constexpr std::uint64_t helper_check_interval = 256;
    next_limit_check_ = nodes + (is_main_thread_ ? task_->enforce_limits() : helper_check_interval);
    is_aborted_ = task_->is_stopped();
    if (is_main_thread_) task_->report_progress(root().move, root_move_number_, tt_);
}

template <typename Observer>
void TreeSearch<Observer>::make(Frame& frame, Move move) {
    frame.move = move;
    frame.history = frame.move_number = 0;
    frame.moved_piece = frame.position.piece_on(move.from());
    frame.continuation = &histories_.moves.continuation[frame.moved_piece][move.to()];
    evaluator_.push();

    Frame& child = frame.child();
    child.position = frame.position;
    child.double_extensions = frame.double_extensions;
    child.position.play(move);
    evaluator_.prefetch(child.position);
    histories_.corrections.prefetch(child.position);
    repetitions_.enter(child.ply, child.position, false);
    count_node();
}

template <typename Observer>
void TreeSearch<Observer>::make_null_move(Frame& frame) {
    frame.move = Move::none();
    frame.history = frame.move_number = 0;
    frame.continuation = &histories_.moves.no_continuation;
    evaluator_.push();

    Frame& child = frame.child();
    child.position = frame.position;
    child.double_extensions = frame.double_extensions;
    child.position.pass();
    tt_.prefetch(child.position.key());
    repetitions_.enter(child.ply, child.position, true);
    count_node();
}

}  // namespace assay
