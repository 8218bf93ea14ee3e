#pragma once

#include "search/tree/tree_search.hpp"

namespace assay {

/// One thread's iterative deepening for one task, whose root must have a legal move.
template <typename Observer>
class Deepening {
public:
    Deepening(TreeSearch<Observer>& tree, SearchTask& task, std::size_t thread, const ReportCallback& on_report)
        : tree_(tree), task_(task), thread_(thread), on_report_(on_report) {
        tree.start(task, thread);
        moves_.reserve(task.root_moves().size());
        for (const Move move : task.root_moves()) moves_.push_back({move});
        lines_.resize(std::clamp<std::size_t>(task.settings().multi_pv, 1, moves_.size()));
        average_scores_.resize(lines_.size());
    }
    Deepening(const Deepening&) = delete;
    Deepening& operator=(const Deepening&) = delete;
    ~Deepening() { tree_.finish(); }

    /// The best line found, without counters.
    SearchReport run() {
        const Score static_evaluation = tree_.evaluate_root();
        lines_[0] = {{moves_[0].move}, static_evaluation};
        DifficultyMeter meter(task_.game().position(), static_evaluation);
        for (int depth = 1; depth <= task_.max_depth(); ++depth) {
            const Move previous_best = lines_[0].best_move();
            if (!iterate(depth)) {
                if (lines_[0].best_move() != previous_best || depth == 1) report(lines_[0]);
                break;
            }
            for (const SearchReport& line : lines_) report(line);

            const Difficulty& difficulty = meter.add(lines_[0], moves_[0].nodes, task_.counters(thread_).nodes.get());
            if (thread_ == 0 && task_.is_satisfied(difficulty, lines_[0].score, depth)) break;
        }
        return shown(lines_[0]);
    }

private:
    /// False if the search was stopped first.
    bool iterate(int depth) {
        for (std::size_t index = 0; index < lines_.size(); ++index) {
            if (!search_line(index, depth)) return false;
        }
        if (lines_.size() == 1) return true;
        // A later line can come out better than an earlier one.
        std::ranges::stable_sort(lines_, std::greater(), [this](const SearchReport& line) {
            return std::pair(task_.tablebase_rank(line.best_move()), line.score);
        });
        std::ranges::stable_sort(std::span(moves_).first(lines_.size()), std::greater(), [this](const RootMove& each) {
            return std::pair(task_.tablebase_rank(each.move), each.score);
        });
        for (std::size_t index = 0; index < lines_.size(); ++index) lines_[index].line = static_cast<int>(index) + 1;
        return true;
    }

    /// The moves that no earlier line has taken, and that the tablebases rank highest.
    std::span<RootMove> candidates_for(std::size_t line) {
        const std::span<RootMove> rest = std::span(moves_).subspan(line);
        const int rank = task_.tablebase_rank(rest.front().move);
        return {rest.begin(), std::ranges::find_if(
                                  rest, [&](const RootMove& each) { return task_.tablebase_rank(each.move) != rank; })};
    }

    /// Scores swing from one iteration to the next, so their running average is a better guess than the last one.
    Score expected_score(std::size_t index, int depth) {
        const Score last = lines_[index].score;
        Score& average = average_scores_[index];
        average = depth <= 2 || is_decisive(last) || is_decisive(average) ? last : (average + last) / 2;
        return average;
    }

    /// Finds the best candidate for a line, in an aspiration window that widens until the score falls in it.
    bool search_line(std::size_t index, int depth) {
        constexpr int widest_window = 1000;
        constexpr int max_plies_dropped = 3;
        const ParameterValues& values = task_.settings().parameters;
        const std::span<RootMove> moves = candidates_for(index);
        const Score expected = expected_score(index, depth);
        int width =
            depth >= values.aspiration_min_depth ? values.aspiration_window + std::abs(expected) / 32 : widest_window;
        // A window never ends among the mates, so no bound is ever reported as one.
        const auto edge = [&](Score from, int direction) {
            const Score at = from + direction * width;
            return width >= widest_window || is_decisive(from) || is_decisive(at) ? direction * infinite_score : at;
        };
        Score alpha = edge(expected, -1);
        Score beta = edge(expected, 1);

        for (int plies_dropped = 0;; width += width / 2) {
            const Score score = tree_.search_root(moves, alpha, beta, std::max(depth - plies_dropped, 1));
            const auto best = std::ranges::max_element(moves, {}, &RootMove::score);
            std::rotate(moves.begin(), best, best + 1);
            const RootMove& top = moves.front();
            const bool has_failed_high = top.score >= beta;
            const bool is_exact = top.score > alpha && !has_failed_high;
            // An unfinished search counts only where it has found a better move.
            if ((is_exact && !tree_.is_aborted()) || (top.score > alpha && top.move != lines_[index].best_move())) {
                lines_[index] = {top.pv, std::min(top.score, beta), is_exact ? Bound::exact : Bound::lower,
                                 depth,  tree_.selective_depth(),   static_cast<int>(index) + 1};
            }
            if (tree_.is_aborted() || is_exact) return !tree_.is_aborted();

            report_bound(top.move, has_failed_high ? beta : alpha, has_failed_high ? Bound::lower : Bound::upper,
                         depth);
            if (has_failed_high) {
                beta = edge(score, 1);
                plies_dropped = is_decisive(score) ? 0 : std::min(plies_dropped + 1, max_plies_dropped);
            } else {
                if (beta != infinite_score) beta = (alpha + beta) / 2;
                alpha = edge(score, -1);
                plies_dropped = 0;
            }
        }
    }

    void report_bound(Move move, Score score, Bound bound, int depth) const {
        constexpr std::chrono::seconds long_search{3};
        if (on_report_ && lines_.size() == 1 && task_.elapsed() > long_search) {
            report({{move}, score, bound, depth, tree_.selective_depth()});
        }
    }

    [[nodiscard]] SearchReport shown(SearchReport line) const {
        line.score = task_.reported_score(line.best_move(), line.score);
        return line;
    }

    void report(const SearchReport& line) const {
        if (on_report_) on_report_(task_.with_progress(shown(line), tree_.transposition_table()));
    }

    TreeSearch<Observer>& tree_;
    SearchTask& task_;
    std::size_t thread_;
    const ReportCallback& on_report_;
    std::vector<RootMove> moves_;
    std::vector<SearchReport> lines_;
    std::vector<Score> average_scores_;
};

}  // namespace assay
