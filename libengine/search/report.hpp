#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <vector>

#include "board/move.hpp"
#include "board/score.hpp"

namespace assay {

enum class Bound : std::uint8_t { none, upper, lower, exact };

/// Totals over all threads, for one search.
struct SearchCounters {
    /// Quiescence nodes included.
    std::uint64_t nodes = 0;
    std::uint64_t quiescence_nodes = 0;
    std::uint64_t tablebase_hits = 0;
    /// Nodes outside quiescence at which a move failed high, and those at which it was the first move searched.
    std::uint64_t cutoffs = 0;
    std::uint64_t first_move_cutoffs = 0;
};

struct SearchReport {
    /// Legal from the root. Empty only if the root is mate or stalemate.
    std::vector<Move> pv{};
    Score score = 0;
    Bound bound = Bound::exact;
    int depth = 0;
    int selective_depth = 0;
    /// Which of the MultiPV lines this is, from 1.
    int line = 1;
    SearchCounters counters{};
    std::chrono::microseconds elapsed{};
    /// Thousandths of the hash table in use.
    int hash_full = 0;

    [[nodiscard]] Move best_move() const { return pv.empty() ? Move::none() : pv[0]; }
    [[nodiscard]] Move ponder_move() const { return pv.size() < 2 ? Move::none() : pv[1]; }
};

using ReportCallback = std::function<void(const SearchReport&)>;

/// Where a search stands between its reports.
struct SearchProgress {
    /// The root move being searched, and its place in the order of searching, from 1.
    Move current_move = Move::none();
    int move_number = 0;
    SearchCounters counters{};
    std::chrono::microseconds elapsed{};
    int hash_full = 0;
};

using ProgressCallback = std::function<void(const SearchProgress&)>;

}  // namespace assay
