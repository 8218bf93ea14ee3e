#include "search/searcher.hpp"

#include <stdexcept>
#include <string>

#include "search/deepening.hpp"
#include "search/helper_thread.hpp"
#include "search/voting.hpp"

namespace assay {
namespace {

struct SearchThread {
    SearchThread(TranspositionTable& tt, const Evaluator& evaluator) : tree(tt, evaluator) {}

    TreeSearch<> tree;
    /// Empty for the main thread, which searches on the caller's thread.
    std::optional<HelperThread> helper;
};

using SearchThreads = std::vector<std::unique_ptr<SearchThread>>;

/// Lazy SMP: the helpers search the same root, and help only through the transposition table. They run for as long as
/// this lives.
class RunningHelpers {
public:
    RunningHelpers(const SearchThreads& threads, SearchTask& task, std::span<SearchReport> results)
        : threads_(threads), task_(task) {
        for (std::size_t index = 1; index < threads.size(); ++index) {
            threads[index]->helper->start([&tree = threads[index]->tree, &result = results[index], &task, index] {
                result = Deepening(tree, task, index, ReportCallback()).run();
            });
        }
    }
    RunningHelpers(const RunningHelpers&) = delete;
    RunningHelpers& operator=(const RunningHelpers&) = delete;
    ~RunningHelpers() {
        task_.stop();
        for (std::size_t index = 1; index < threads_.size(); ++index) threads_[index]->helper->wait();
    }

private:
    const SearchThreads& threads_;
    SearchTask& task_;
};

ParallelFor on_all_threads(const SearchThreads& threads) {
    return [&threads](const PartOfWork& work) {
        for (std::size_t index = 1; index < threads.size(); ++index) {
            threads[index]->helper->start([&, index] { work(index, threads.size()); });
        }
        work(0, threads.size());
        for (std::size_t index = 1; index < threads.size(); ++index) threads[index]->helper->wait();
    };
}

}  // namespace

struct Searcher::State {
    TranspositionTable tt{default_hash_megabytes};
    Evaluator evaluator;
    SearchThreads threads;
    LagMeter lag_meter;
};

Searcher::Searcher() : state_(std::make_unique<State>()) {
    set_threads(1);
}

Searcher::~Searcher() = default;

void Searcher::resize_hash(std::size_t megabytes) {
    state_->tt.resize(megabytes, on_all_threads(state_->threads));
}

void Searcher::set_threads(int threads) {
    SearchThreads& pool = state_->threads;
    const std::size_t old_count = pool.size();
    const std::size_t new_count = std::max(threads, 1);
    try {
        while (pool.size() < new_count) {
            pool.push_back(std::make_unique<SearchThread>(state_->tt, state_->evaluator));
            if (pool.size() > 1) pool.back()->helper.emplace();
        }
    } catch (const std::exception& error) {
        pool.resize(old_count);
        throw std::runtime_error("cannot start " + std::to_string(threads) + " threads: " + error.what());
    }
    pool.resize(new_count);
}

void Searcher::set_evaluator(const Evaluator& evaluator) {
    state_->evaluator = evaluator;
    for (const auto& thread : state_->threads) thread->tree.set_evaluator(evaluator);
    clear();
}

void Searcher::clear() {
    const ParallelFor parallel_for = on_all_threads(state_->threads);
    state_->tt.clear(parallel_for);
    state_->lag_meter = {};
    parallel_for([this](std::size_t thread, std::size_t /*threads*/) { state_->threads[thread]->tree.forget(); });
}

SearchReport Searcher::search(const Game& game, const SearchLimits& limits, const SearchSettings& settings,
                              const SearchSignals& signals, const ReportCallback& on_report,
                              const ProgressCallback& on_progress) {
    auto& [tt, evaluator, threads, lag_meter] = *state_;
    const Position& root = game.position();
    if (!has_legal_move(root)) return {.score = root.in_check() ? mated_in(0) : draw_score};

    if (limits.clock) lag_meter.start_move(*limits.clock, root.fullmove_number());
    SearchTask task(game, limits, settings, signals, threads.size(), lag_meter.lag());
    task.set_progress_callback(on_progress);
    tt.start_search();
    std::vector<SearchReport> results(threads.size());
    {
        const RunningHelpers helpers(threads, task, results);
        results.front() = Deepening(threads.front()->tree, task, 0, on_report).run();
    }
    const std::size_t elected = settings.multi_pv == 1 ? elect(results) : 0;
    SearchReport result = task.with_progress(results[elected], tt);
    if (on_report && elected > 0) on_report(result);
    // A search that ended while pondering, on a wrong guess, says nothing of the next clock.
    if (limits.clock && !signals.pondering) {
        lag_meter.finish_move(*limits.clock, root.fullmove_number(), task.time_on_clock());
    }
    return result;
}

}  // namespace assay
