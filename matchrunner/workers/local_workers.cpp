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

void pause_worker(Duration pause, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, pause, [] { return false; });
}

}  // namespace

WorkerPlan plan_workers(const RunConfig& config) {
    int threads = 1;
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
    for (int worker = 0; worker < plan.count; ++worker) {
        threads_.emplace_back([this, cpus = plan.cpus.empty() ? std::vector<int>() : plan.cpus[worker]](
                                  const std::stop_token& stop) { work(stop, cpus); });
    }
}

LocalWorkers::~LocalWorkers() {
    // All are told before any is waited for, so that their engines quit side by side.
    for (std::jthread& thread : threads_) thread.request_stop();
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

void LocalWorkers::work(const std::stop_token& stop, const std::vector<int>& cpus) {
    try {
        if (!cpus.empty()) platform::pin_thread(cpus);
        play_jobs(stop);
    } catch (const std::exception&) {
        const std::lock_guard lock(mutex_);
        error_ = std::current_exception();
        has_news_.notify_one();
    }
}

void LocalWorkers::play_jobs(const std::stop_token& stop) {
    GameRunner runner;
    const std::stop_callback abandon(stop, [&runner] { runner.abandon(); });
    while (const std::optional<GameJob> job = next_job(stop)) {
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
        if (job->rules.pause > Duration()) pause_worker(job->rules.pause, stop);
    }
}

std::optional<GameJob> LocalWorkers::next_job(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    has_job_.wait(lock, stop, [this] { return !jobs_.empty(); });
    if (stop.stop_requested()) return std::nullopt;
    GameJob job = std::move(jobs_.front());
    jobs_.pop_front();
    return job;
}

}  // namespace assay::runner
