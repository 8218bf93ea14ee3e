#include "search/search_task.hpp"

#include "board/movegen.hpp"

namespace assay {
namespace {

/// Whether any position since the last capture or pawn move has stood twice.
bool has_repeated(const Game& game) {
    const auto recent = game.positions().last(std::min<std::size_t>(
        game.positions().size(), std::min(game.position().halfmove_clock(), fifty_move_plies) + 1));
    for (std::size_t later = 0; later < recent.size(); ++later) {
        for (std::size_t earlier = later % 2; earlier < later; earlier += 2) {
            if (recent[earlier].key() == recent[later].key()) return true;
        }
    }
    return false;
}

std::vector<Move> moves_among(const std::vector<Move>& moves, const std::vector<Move>& wanted) {
    std::vector<Move> kept = moves;
    std::erase_if(kept, [&](Move move) { return std::ranges::find(wanted, move) == wanted.end(); });
    return kept;
}

}  // namespace

SearchTask::SearchTask(const Game& game, const SearchLimits& limits, const SearchSettings& settings,
                       const SearchSignals& signals, std::size_t threads, Microseconds lag)
    : game_(game),
      limits_(limits),
      settings_(settings),
      signals_(signals),
      clock_start_(limits.start),
      was_pondering_(signals.pondering),
      counters_(threads) {
    choose_root_moves();
    if (!limits.clock) return;
    budget_ = allot_time(*limits.clock, settings.move_overhead, lag);
    // A forced move still gets a short search, for its score and for a move to ponder on.
    if (root_moves_.size() == 1) budget_->soft /= 16;
}

void SearchTask::choose_root_moves() {
    const MoveList legal = legal_moves(game_.position());
    root_moves_.assign(legal.begin(), legal.end());
    if (!limits_.search_moves.empty()) {
        std::vector<Move> asked = moves_among(root_moves_, limits_.search_moves);
        if (!asked.empty()) root_moves_ = std::move(asked);
    }
    // Someone who asks for several lines wants the worse moves too.
    if (settings_.tablebases && settings_.multi_pv == 1) keep_tablebase_moves();
}

void SearchTask::keep_tablebase_moves() {
    const auto verdict = settings_.tablebases->probe_root(game_.position(), has_repeated(game_));
    if (!verdict) return;
    std::vector<Move> best = moves_among(root_moves_, verdict->best);
    if (best.empty()) return;
    root_moves_ = std::move(best);
    tablebase_score_ = verdict->wdl == Wdl::win    ? tablebase_win_score
                       : verdict->wdl == Wdl::loss ? -tablebase_win_score
                                                   : draw_score;
    ++counters_[0].tablebase_hits;
}

int SearchTask::max_depth() const {
    return std::clamp(limits_.depth.value_or(max_ply), 1, max_ply - 1);
}

SearchCounters SearchTask::totals() const {
    SearchCounters totals;
    for (const ThreadCounters& thread : counters_) {
        totals.nodes += thread.nodes.get();
        totals.quiescence_nodes += thread.quiescence_nodes.get();
        totals.tablebase_hits += thread.tablebase_hits.get();
        totals.cutoffs += thread.cutoffs.get();
        totals.first_move_cutoffs += thread.first_move_cutoffs.get();
    }
    return totals;
}

Microseconds SearchTask::elapsed() const {
    return std::chrono::duration_cast<Microseconds>(SearchClock::now() - limits_.start);
}

SearchReport SearchTask::with_progress(SearchReport line, const TranspositionTable& tt) const {
    // Sampling the transposition table would be a real part of a search of a few thousand nodes, and would find it
    // empty.
    constexpr std::uint64_t nodes_worth_sampling = 20'000;
    line.counters = totals();
    line.elapsed = elapsed();
    line.hash_full = line.counters.nodes >= nodes_worth_sampling ? tt.used_per_mille() : 0;
    return line;
}

bool SearchTask::is_pondering() {
    if (was_pondering_) {
        clock_start_ = SearchClock::now();
        was_pondering_ = signals_.pondering;
    }
    return was_pondering_;
}

Microseconds SearchTask::time_on_clock() {
    if (is_pondering()) return {};
    return std::chrono::duration_cast<Microseconds>(SearchClock::now() - clock_start_);
}

std::uint64_t SearchTask::enforce_limits() {
    constexpr std::uint64_t nodes_between_checks = 512;
    if (signals_.stop) stop();
    if ((budget_ || limits_.move_time) && !is_pondering()) {
        const Microseconds used = time_on_clock();
        if ((budget_ && used >= budget_->hard) || (limits_.move_time && used >= *limits_.move_time)) stop();
    }
    if (!limits_.nodes) return nodes_between_checks;
    const std::uint64_t nodes_left = *limits_.nodes - std::min(totals().nodes, *limits_.nodes);
    if (nodes_left == 0) stop();
    return std::min(nodes_left, nodes_between_checks);
}

bool SearchTask::is_satisfied(const Difficulty& difficulty, Score score, int depth) {
    enforce_limits();
    if (is_stopped()) return true;
    if (is_pondering()) return false;
    if (limits_.soft_nodes && totals().nodes >= *limits_.soft_nodes) return true;
    // On a clock, a mate that has held well beyond its own length is not worth more time.
    if (budget_ && is_mate(score) && depth >= 2 * (mate_score - std::abs(score)) + 6) return true;
    // Time spent pondering counts here: the move has had that much thought.
    return budget_ && elapsed() >= budget_->soft * soft_limit_scale(difficulty);
}

}  // namespace assay
