#pragma once

#include <memory>

#include "board/game.hpp"
#include "eval/evaluator.hpp"
#include "search/report.hpp"
#include "search/settings.hpp"

namespace assay {

/// The transposition table and the threads, with all that they learn from move to move. Use it from one thread at a
/// time.
class Searcher {
public:
    static constexpr std::size_t default_hash_megabytes = 16;

    Searcher();
    ~Searcher();

    /// Throws std::runtime_error, and keeps the old transposition table, if the memory cannot be had.
    void resize_hash(std::size_t megabytes);
    /// Throws std::runtime_error, and keeps the old number, if the threads cannot be started.
    void set_threads(int threads);
    /// Gives each thread a copy, and forgets what was learnt under the old evaluation.
    void set_evaluator(const Evaluator& evaluator);
    /// Forgets everything learnt. The threads share the work.
    void clear();

    /// Searches on the calling thread and the helper threads until a limit or a signal ends it. It does not wait for
    /// `stop` when it can go no deeper. `on_report` hears, on the calling thread, of each line of each iteration, of
    /// bounds in long searches, and of a late change of move. The result is the last of these that chose a move, with
    /// the final counters and time. `on_progress` is called on the same thread, once in each `progress_interval`.
    SearchReport search(const Game& game, const SearchLimits& limits, const SearchSettings& settings,
                        const SearchSignals& signals, const ReportCallback& on_report = {},
                        const ProgressCallback& on_progress = {});

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace assay
