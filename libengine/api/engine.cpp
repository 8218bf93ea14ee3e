#include "api/engine.hpp"

#include <sstream>

#include "board/movegen.hpp"
#include "eval/breakdown.hpp"
#include "notation/fen.hpp"
#include "search/mate_prover.hpp"

namespace assay {
namespace {

bool names_castling_files(std::string_view fen) {
    std::string field;
    std::istringstream(std::string(fen)) >> field >> field >> field;
    return field.find_first_of("ABCDEFGHabcdefgh") != std::string::npos;
}

/// The moves that the limits allow, with `likeliest` first.
std::vector<Move> mating_candidates(const Position& position, const std::vector<Move>& allowed, Move likeliest) {
    std::vector<Move> candidates{likeliest};
    for (const Move move : legal_moves(position)) {
        if (move != likeliest && (allowed.empty() || std::ranges::count(allowed, move))) candidates.push_back(move);
    }
    return candidates;
}

/// A proof is of no use half done, so it gets a fixed share of the clock.
std::optional<std::chrono::microseconds> proof_time(const SearchLimits& limits, Milliseconds overhead) {
    constexpr int share_of_clock = 20;
    std::optional<std::chrono::microseconds> time = limits.move_time;
    if (limits.clock) {
        const std::chrono::microseconds share = (limits.clock->remaining - overhead) / share_of_clock;
        time = std::min(time.value_or(share), share);
    }
    return time;
}

std::chrono::microseconds time_since(SearchClock::time_point start) {
    return std::chrono::duration_cast<std::chrono::microseconds>(SearchClock::now() - start);
}

}  // namespace

std::string engine_name() {
    return "Assay " ASSAY_VERSION;
}

Engine::Engine() : random_(SearchClock::now().time_since_epoch().count()) {
    use_evaluation(false, nnue::embedded_network());
    declare_general_options();
    declare_evaluation_options();
    declare_search_options();
}

void Engine::new_game() {
    searcher_.clear();
    cutoffs_ = first_move_cutoffs_ = 0;
}

Position Engine::read_position(std::string_view fen) const {
    const Position position = parse_fen(fen);
    const bool allowed = chess960_ || !position.has_chess960_castling() || names_castling_files(fen);
    return allowed ? position : position.without_chess960_castling();
}

std::vector<BookMove> Engine::book_moves(const Game& game) const {
    return own_book_ && book_ ? book_->moves(game) : std::vector<BookMove>{};
}

Move Engine::book_move(const Game& game) {
    return draw_book_move(book_moves(game), random_);
}

SearchReport Engine::search(const Game& game, SearchLimits limits, const ReportCallback& on_report,
                            const SearchSignals& signals, const ProgressCallback& on_progress) {
    if (soft_nodes_ && limits.nodes) {
        // The hard limit only guards against an iteration that explodes.
        constexpr std::uint64_t hard_factor = 100;
        limits.soft_nodes = limits.nodes;
        limits.nodes = std::min(*limits.nodes, UINT64_MAX / hard_factor) * hard_factor;
    }
    if (skill_level_ < Skill::full_level) return search_weakly(game, std::move(limits), on_report, signals);
    return counted(searcher_.search(game, limits, settings_, signals, on_report, on_progress));
}

SearchReport Engine::search_weakly(const Game& game, SearchLimits limits, const ReportCallback& on_report,
                                   const SearchSignals& signals) {
    Skill skill(skill_level_);
    limits.nodes = std::min(limits.nodes.value_or(UINT64_MAX), skill.nodes());
    SearchSettings settings = settings_;
    settings.multi_pv = std::max(settings.multi_pv, skill.lines());
    const SearchReport best = counted(searcher_.search(game, limits, settings, signals, [&](const SearchReport& line) {
        if (line.line <= skill.lines()) skill.hear(line);
        if (on_report && line.line <= settings_.multi_pv) on_report(line);
    }));
    SearchReport chosen = skill.choose(best, random_);
    if (on_report && chosen.best_move() != best.best_move()) on_report(chosen);
    return chosen;
}

SearchReport Engine::counted(SearchReport report) {
    cutoffs_ += report.counters.cutoffs;
    first_move_cutoffs_ += report.counters.first_move_cutoffs;
    return report;
}

SearchReport Engine::search_mate(const Game& game, int moves, const SearchLimits& limits,
                                 const ReportCallback& on_report, const SearchSignals& signals,
                                 const ProgressCallback& on_progress) {
    // The ordinary search goes first: a stop then has an answer at once, and its move is often the key.
    constexpr std::uint64_t scouting_nodes = 30'000;
    const std::uint64_t max_nodes = limits.nodes.value_or(UINT64_MAX);
    SearchLimits scouting = limits;
    scouting.nodes = std::min(scouting_nodes, max_nodes / 2 + 1);
    SearchReport report = counted(searcher_.search(game, scouting, settings_, signals));
    if (report.pv.empty()) return report;

    const auto time = proof_time(limits, settings_.move_overhead);
    SearchClock::time_point clock_start = limits.start;
    const auto should_stop = [&] {
        if (signals.pondering) clock_start = SearchClock::now();
        return signals.stop || (time && SearchClock::now() - clock_start >= *time);
    };
    std::chrono::microseconds next_progress = settings_.progress_interval;
    const auto report_progress = [&](Move move, int move_number, std::uint64_t nodes) {
        SearchProgress progress{move, move_number, report.counters, time_since(limits.start), report.hash_full};
        if (!on_progress || progress.elapsed < next_progress) return;
        next_progress = progress.elapsed + settings_.progress_interval;
        progress.counters.nodes += nodes;
        on_progress(progress);
    };
    if (limits.depth) moves = std::min(moves, (*limits.depth + 1) / 2);
    const MateProof proof =
        prove_mate(game, {moves, mating_candidates(game.position(), limits.search_moves, report.best_move()),
                          max_nodes - std::min(max_nodes, report.counters.nodes), should_stop, report_progress});
    if (!proof.pv.empty()) {
        report.pv = proof.pv;
        report.depth = report.selective_depth = static_cast<int>(proof.pv.size());
        report.score = mate_in(report.depth);
        report.bound = Bound::exact;
    }
    report.counters.nodes += proof.nodes;
    report.elapsed = time_since(limits.start);
    if (on_report) on_report(report);
    return report;
}

Score Engine::evaluate(const Position& position) {
    return evaluator_.evaluate(position);
}

std::string Engine::explain(const Position& position) {
    std::string lines = describe_evaluation(position, evaluator_);
    if (lines.ends_with('\n')) lines.pop_back();
    return lines;
}

double Engine::first_move_cutoff_rate() const {
    return cutoffs_ ? 100 * static_cast<double>(first_move_cutoffs_) / static_cast<double>(cutoffs_) : 0;
}

std::uint64_t speed_of(std::uint64_t nodes, std::chrono::microseconds elapsed) {
    const double seconds = std::max(std::chrono::duration<double>(elapsed).count(), 1e-6);
    return static_cast<std::uint64_t>(static_cast<double>(nodes) / seconds);
}

}  // namespace assay
