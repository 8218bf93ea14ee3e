#pragma once

#include <optional>

#include "board/game.hpp"
#include "search/report.hpp"
#include "search/settings.hpp"
#include "search/time_budget.hpp"
#include "search/transposition_table.hpp"

namespace assay {

/// Written by one thread and read by any, so it needs no locked instruction.
class SharedCounter {
public:
    void operator++() { value_.store(get() + 1, std::memory_order_relaxed); }
    [[nodiscard]] std::uint64_t get() const { return value_.load(std::memory_order_relaxed); }

private:
    std::atomic<std::uint64_t> value_ = 0;
};

struct alignas(128) ThreadCounters {
    SharedCounter nodes;
    SharedCounter quiescence_nodes;
    SharedCounter tablebase_hits;
    SharedCounter cutoffs;
    SharedCounter first_move_cutoffs;
};

/// One search, as all its threads see it: what to search, and when to stop. Only thread 0, the main thread, may call
/// the methods that are not const.
class SearchTask {
public:
    /// The arguments must outlive the task.
    SearchTask(const Game& game, const SearchLimits& limits, const SearchSettings& settings,
               const SearchSignals& signals, std::size_t threads = 1, Microseconds lag = {});

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const SearchSettings& settings() const { return settings_; }
    /// In order of `tablebase_rank`, and without those that the tablebases put below every line to be reported.
    [[nodiscard]] const std::vector<Move>& root_moves() const { return root_moves_; }
    [[nodiscard]] int max_depth() const;

    /// A root move of higher rank is better, whatever the search finds. All are equal outside the tablebases.
    [[nodiscard]] int tablebase_rank(Move move) const;
    /// Tablebases outrank the evaluation, but not a mate.
    [[nodiscard]] Score reported_score(Move move, Score searched) const;
    /// The score of the root, where the tablebases fix it.
    [[nodiscard]] std::optional<Score> tablebase_score() const;
    /// The most pieces with which the tree probes the tablebases; 0 if it does not.
    [[nodiscard]] int tablebase_piece_limit() const;

    [[nodiscard]] ThreadCounters& counters(std::size_t thread) const { return counters_[thread]; }
    [[nodiscard]] SearchCounters totals() const;
    [[nodiscard]] Microseconds elapsed() const;
    /// The line with the counters, the time and the transposition table's load as they now stand.
    [[nodiscard]] SearchReport with_progress(SearchReport line, const TranspositionTable& tt) const;
    /// Elapsed time, less any spent pondering.
    [[nodiscard]] Microseconds time_on_clock();

    void set_progress_callback(ProgressCallback on_progress) { on_progress_ = std::move(on_progress); }
    /// Calls that callback, if the settings' interval has passed since it was last called.
    void report_progress(Move current_move, int move_number, const TranspositionTable& tt);

    [[nodiscard]] bool is_stopped() const { return stopped_.load(std::memory_order_relaxed); }
    void stop() { stopped_.store(true, std::memory_order_relaxed); }
    /// Stops the task at a signal or a hard limit. Returns how many nodes may pass before the next call.
    std::uint64_t enforce_limits();
    /// Whether to stop at the end of this iteration.
    [[nodiscard]] bool is_satisfied(const Difficulty& difficulty, Score score, int depth);

private:
    void choose_root_moves();
    void rank_by_tablebases();
    [[nodiscard]] const RankedMove* find_ranked(Move move) const;
    [[nodiscard]] bool is_progress_due();
    [[nodiscard]] bool is_pondering();

    const Game& game_;
    const SearchLimits& limits_;
    const SearchSettings& settings_;
    const SearchSignals& signals_;
    std::vector<Move> root_moves_;
    RootRanking ranking_;
    std::optional<TimeBudget> budget_;
    SearchClock::time_point clock_start_;
    bool was_pondering_;
    ProgressCallback on_progress_;
    Microseconds next_progress_;
    mutable std::vector<ThreadCounters> counters_;
    std::atomic<bool> stopped_ = false;
};

}  // namespace assay
