#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "model/run_config.hpp"
#include "workers/workers.hpp"

namespace assay::runner {

class GameRunner;

/// How many games this machine plays at once, and on which CPUs.
struct WorkerPlan {
    int count = 1;
    std::vector<std::vector<int>> cpus;  ///< For each worker; empty without affinity.
    /// Engine threads for each usable core. Above 1, a game against the clock is not the game that was asked for.
    double load = 0;
    /// What this machine multiplies clocks by, under a reference speed.
    std::optional<double> time_scale;
};

/// Raises the limit on open files if need be. Throws if this machine cannot run so many workers.
[[nodiscard]] WorkerPlan plan_workers(const RunConfig& config);

/// The same, with the time scale that a bench shows, if the run has a reference speed and a clock to scale.
[[nodiscard]] WorkerPlan calibrated_plan(const RunConfig& config);

/// A thread a worker, each with engines of its own.
class LocalWorkers final : public Workers {
public:
    explicit LocalWorkers(const WorkerPlan& plan);
    ~LocalWorkers() override;

    [[nodiscard]] int count() const override { return static_cast<int>(threads_.size()); }
    /// One job waits for each worker, so that none is idle while a record is being written.
    [[nodiscard]] bool wants_job() const override { return outstanding_ < 2 * count(); }
    void submit(GameJob job) override;
    [[nodiscard]] std::optional<GameRecord> wait(std::chrono::milliseconds timeout) override;

private:
    void work(const std::vector<int>& cpus);
    void play_jobs(GameRunner& runner);
    [[nodiscard]] std::optional<GameJob> next_job();
    /// Not by std::stop_token: without Linux's futex, GCC 12's can miss a wake-up, and wait for ever.
    void stop();

    std::optional<double> time_scale_;
    int outstanding_ = 0;
    std::mutex mutex_;
    bool is_stopping_ = false;
    std::vector<GameRunner*> runners_;  ///< Each belongs to its thread, as do its engines.
    std::condition_variable has_stopped_;
    std::condition_variable has_job_;
    std::condition_variable has_news_;
    std::deque<GameJob> jobs_;
    std::deque<GameRecord> records_;
    std::exception_ptr error_;
    std::vector<std::thread> threads_;
};

}  // namespace assay::runner
