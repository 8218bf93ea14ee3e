#include "workers/local_workers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include <future>

#include "builds/bench.hpp"
#include "game/game_runner.hpp"
#include "platform/cpus.hpp"
#include "platform/descriptor.hpp"

namespace assay::runner {
namespace {

/// The standard streams, the journal, the PGN, the log, and whatever the runner was started with.
constexpr std::uint64_t runner_descriptors = 24;

void make_room_for(int workers, std::size_t pools) {
    const std::uint64_t own = runner_descriptors + pools;
    const std::uint64_t needed = own + static_cast<std::uint64_t>(workers) * GameRunner::descriptors;
    const std::uint64_t limit = reserve_descriptors(needed);
    if (limit >= needed) return;
    const std::uint64_t possible = limit > own ? (limit - own) / GameRunner::descriptors : 0;
    throw std::runtime_error(fmt::format(
        "--workers {} needs {} file descriptors, and the limit of {} is enough for {} workers: raise it (ulimit -n)",
        workers, needed, limit, possible));
}

}  // namespace

WorkerPlan plan_workers(const RunConfig& config) {
    int threads = std::max(config.tried_threads, 1);
    for (const Entrant& engine : config.engines) threads = std::max(threads, thread_count(engine.spec));
    if (std::ranges::any_of(config.engines, [](const Entrant& engine) { return engine.spec.ponders; })) threads *= 2;
    const int cores = config.cpus.empty() ? platform::usable_cores() : static_cast<int>(config.cpus.size());
    WorkerPlan plan;
    plan.count = config.workers > 0 ? config.workers : std::max(1, cores / threads);
    plan.load = static_cast<double>(plan.count) * threads / cores;
    make_room_for(plan.count, config.openings.pools.size());
    if (!config.affinity) return plan;

    const std::vector<int> allowed = platform::allowed_cpus();
    for (const int cpu : config.cpus) {
        if (std::ranges::count(allowed, cpu) == 0)
            throw std::runtime_error(fmt::format("CPU {} is not one that the runner may use", cpu));
    }
    const std::vector<int>& cpus = config.cpus.empty() ? allowed : config.cpus;
    if (plan.count * threads > std::ssize(cpus)) {
        throw std::runtime_error(fmt::format("--affinity needs {} CPUs for {} workers, and only {} are allowed",
                                             plan.count * threads, plan.count, cpus.size()));
    }
    for (int worker = 0; worker < plan.count; ++worker) {
        plan.cpus.emplace_back(cpus.begin() + worker * threads, cpus.begin() + (worker + 1) * threads);
    }
    return plan;
}

WorkerPlan calibrated_plan(const RunConfig& config) {
    WorkerPlan plan = plan_workers(config);
    const auto is_timed = [](const Entrant& engine) { return depends_on_time(engine.limits); };
    if (config.reference_nps <= 0 || std::ranges::none_of(config.engines, is_timed)) return plan;
    // A bench for each worker at once, since a busy machine is slower than an idle one.
    std::vector<std::future<double>> speeds(plan.count);
    for (auto& speed : speeds) speed = std::async(std::launch::async, bench_speed, config.engines.front().spec);
    double nps = 0;
    for (auto& speed : speeds) nps += speed.get() / plan.count;
    constexpr double largest_scale = 100;
    const double scale = config.reference_nps / nps;
    if (scale > largest_scale || scale < 1 / largest_scale) {
        throw std::runtime_error(fmt::format("--reference-nps {:.0f} is over {} times off the bench's {:.0f} nps",
                                             config.reference_nps, largest_scale, nps));
    }
    plan.time_scale = scale;
    return plan;
}

LocalWorkers::LocalWorkers(const WorkerPlan& plan) : time_scale_(plan.time_scale) {
    try {
        for (int worker = 0; worker < plan.count; ++worker) {
            threads_.emplace_back(&LocalWorkers::work, this,
                                  plan.cpus.empty() ? std::vector<int>() : plan.cpus[worker]);
        }
    } catch (const std::exception&) {
        stop();
        throw;
    }
}

LocalWorkers::~LocalWorkers() {
    stop();
}

void LocalWorkers::stop() {
    // All are told before any is waited for, so that their engines quit side by side.
    {
        const std::lock_guard lock(mutex_);
        is_stopping_ = true;
        for (GameRunner* runner : runners_) runner->abandon();
    }
    has_job_.notify_all();
    has_stopped_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

void LocalWorkers::submit(GameJob job) {
    for (Seat& seat : job.seats) {
        if (!time_scale_ || !depends_on_time(seat.limits)) continue;
        seat.limits = scaled(seat.limits, *time_scale_);
        seat.facts["TimeScale"] = fmt::format("{:.3f}", *time_scale_);
    }
    ++outstanding_;
    {
        const std::lock_guard lock(mutex_);
        jobs_.push_back(std::move(job));
    }
    has_job_.notify_one();
}

std::optional<GameRecord> LocalWorkers::wait(std::chrono::milliseconds timeout) {
    std::unique_lock lock(mutex_);
    if (!has_news_.wait_for(lock, timeout, [this] { return error_ || !records_.empty(); })) return std::nullopt;
    if (records_.empty()) std::rethrow_exception(error_);
    GameRecord record = std::move(records_.front());
    records_.pop_front();
    --outstanding_;
    return record;
}

void LocalWorkers::work(const std::vector<int>& cpus) {
    std::unique_ptr<GameRunner> runner;
    try {
        if (!cpus.empty()) platform::pin_thread(cpus);
        runner = std::make_unique<GameRunner>();
        {
            const std::lock_guard lock(mutex_);
            runners_.push_back(runner.get());
        }
        play_jobs(*runner);
    } catch (const std::exception&) {
        const std::lock_guard lock(mutex_);
        error_ = std::current_exception();
        has_news_.notify_one();
    }
    // The lock goes first, so the engines quit outside it.
    const std::lock_guard lock(mutex_);
    std::erase(runners_, runner.get());
}

void LocalWorkers::play_jobs(GameRunner& runner) {
    while (const std::optional<GameJob> job = next_job()) {
        const std::time_t started_at = std::time(nullptr);
        const auto start = std::chrono::steady_clock::now();
        std::optional<GameRecord> record = runner.play(*job);
        if (!record) return;
        record->started_at = started_at;
        record->duration = std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - start);
        {
            const std::lock_guard lock(mutex_);
            records_.push_back(std::move(*record));
        }
        has_news_.notify_one();
        if (job->rules.pause <= Duration()) continue;
        std::unique_lock lock(mutex_);
        has_stopped_.wait_for(lock, job->rules.pause, [this] { return is_stopping_; });
    }
}

std::optional<GameJob> LocalWorkers::next_job() {
    std::unique_lock lock(mutex_);
    has_job_.wait(lock, [this] { return is_stopping_ || !jobs_.empty(); });
    if (is_stopping_) return std::nullopt;
    GameJob job = std::move(jobs_.front());
    jobs_.pop_front();
    return job;
}

}  // namespace assay::runner
