#include "search/search_task.hpp"

#include "board/movegen.hpp"

namespace assay {
namespace {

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
      next_progress_(settings.progress_interval),
      counters_(threads) {
    choose_root_moves();
    if (!limits.clock) return;
    budget_ = allot_time(*limits.clock, settings.move_overhead, lag, settings.parameters);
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
    if (count(game_.position().occupied()) <= tablebase_piece_limit()) rank_by_tablebases();
}

int SearchTask::tablebase_piece_limit() const {
    // Once DTZ has ranked the root, its best moves all win alike, and only the evaluation can tell them apart.
    if (!settings_.tablebases || ranking_.has_dtz) return 0;
    return std::min(settings_.tablebases->largest(), settings_.syzygy_probe_limit);
}

void SearchTask::rank_by_tablebases() {
    std::optional<RootRanking> ranking = settings_.tablebases->rank_root_moves(game_);
    if (!ranking) return;
    ranking_ = std::move(*ranking);
    ++counters_[0].tablebase_hits;

    const auto rank = [this](Move move) { return tablebase_rank(move); };
    std::ranges::stable_sort(root_moves_, std::greater(), rank);
    const int least_rank = rank(root_moves_[std::clamp<std::size_t>(settings_.multi_pv, 1, root_moves_.size()) - 1]);
    std::erase_if(root_moves_, [&](Move move) { return rank(move) < least_rank; });
}

const RankedMove* SearchTask::find_ranked(Move move) const {
    const auto found = std::ranges::find(ranking_.moves, move, &RankedMove::move);
    return found == ranking_.moves.end() ? nullptr : &*found;
}

int SearchTask::tablebase_rank(Move move) const {
    const RankedMove* ranked = find_ranked(move);
    return ranked ? ranked->rank : 0;
}

Score SearchTask::reported_score(Move move, Score searched) const {
    const RankedMove* ranked = find_ranked(move);
    return ranked && !is_mate(searched) ? std::clamp(searched, ranked->least, ranked->most) : searched;
}

std::optional<Score> SearchTask::tablebase_score() const {
    const RankedMove* best = root_moves_.empty() ? nullptr : find_ranked(root_moves_.front());
    return best && best->least == best->most ? std::optional(best->least) : std::nullopt;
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

bool SearchTask::is_progress_due() {
    if (!on_progress_ || elapsed() < next_progress_) return false;
    next_progress_ = elapsed() + settings_.progress_interval;
    return true;
}

void SearchTask::report_progress(Move current_move, int move_number, const TranspositionTable& tt) {
    if (is_progress_due()) on_progress_({current_move, move_number, totals(), elapsed(), tt.used_per_mille()});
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
    return budget_ && elapsed() >= budget_->soft * soft_limit_scale(difficulty, settings_.parameters);
}

}  // namespace assay
