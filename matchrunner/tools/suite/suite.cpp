#include "tools/suite/suite.hpp"

#include <fmt/format.h>

#include <atomic>
#include <boost/asio/packaged_task.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <deque>
#include <future>
#include <mutex>

#include "platform/cpus.hpp"
#include "platform/interrupt.hpp"
#include "players/probe.hpp"
#include "tools/suite/suite_report.hpp"

namespace assay::runner {
namespace {

using namespace std::chrono_literals;

/// Shares the problems among threads, each with engines of its own.
class SuiteRun {
public:
    SuiteRun(SuiteRequest request, Console& console)
        : console_(console),
          engines_(std::move(request.engines)),
          limits_(request.limits),
          rules_(std::move(request.rules)),
          go_mate_(request.go_mate) {
        const int workers =
            request.workers > 0 ? request.workers : std::max(1, platform::usable_cores() / engines_[0].threads);
        for (const std::string& file : request.files) read_suite(file, rules_.chess960, entries_, console);
        for (EngineSpec& engine : engines_) probe(engine);
        loops_.resize(std::min<std::size_t>(workers, entries_.size()));
    }

    int run() {
        defer_interrupts();
        boost::asio::thread_pool threads(loops_.size());
        std::vector<std::future<void>> workers;
        workers.reserve(loops_.size());
        for (EventLoop& loop : loops_) {
            workers.push_back(boost::asio::post(threads, std::packaged_task<void()>([&] { work(loop); })));
        }
        for (const auto& worker : workers) {
            while (worker.wait_for(50ms) != std::future_status::ready) {
                if (was_interrupted()) abandon();
            }
        }
        console_.show_panel({});
        for (auto& worker : workers) worker.get();
        report_suite(entries_, engines_, limits_, console_);
        return was_interrupted() ? exit_interrupted : 0;
    }

private:
    struct Solver {
        std::unique_ptr<Player> player;
        int faults_in_a_row = 0;
    };

    void probe(EngineSpec& engine) {
        const EngineProfile profile = probe_engine(engine, limits_, rules_);
        engine.protocol = profile.protocol;
        for (const std::string& warning : profile.warnings) console_.warn(warning);
        if (go_mate_ && engine.protocol != Protocol::uci) {
            console_.warn(engine.label + " speaks xboard, which has no mate search: it searches as usual");
        }
    }

    void abandon() {
        for (EventLoop& loop : loops_) loop.abandon();
    }

    void work(EventLoop& loop) try {
        std::vector<Solver> solvers(engines_.size());
        for (std::size_t index = next_++; index < entries_.size(); index = next_++) {
            std::vector<Attempt> attempts;
            attempts.reserve(engines_.size());
            for (std::size_t engine = 0; engine < engines_.size(); ++engine) {
                attempts.push_back(search(loop, engines_[engine], solvers[engine], entries_[index]));
            }
            entries_[index].attempts = std::move(attempts);
            show_progress();
        }
    } catch (const Abandoned&) {
        return;
    } catch (...) {
        abandon();
        throw;
    }

    Attempt search(EventLoop& loop, const EngineSpec& engine, Solver& solver, const SuiteEntry& entry) {
        constexpr int most_faults_in_a_row = 10;
        Attempt result;
        try {
            if (!solver.player) solver.player = start_player(loop, engine, rules_);
            result = attempt(*solver.player, entry.problem, limits_, rules_.move_timeout, go_mate_);
            solver.faults_in_a_row = 0;
        } catch (const EngineFault& fault) {
            result.search.move = Move::none();
            result.fault = fault.what();
            if (++solver.faults_in_a_row == most_faults_in_a_row) {
                throw std::runtime_error("ten faults in a row; in the last, " + fault.describe(engine.label));
            }
            const std::lock_guard lock(console_mutex_);
            console_.warn(fmt::format("{}: {} {}", entry.place(), engine.label, fault.what()));
        }
        if (!result.fault.empty() || rules_.restart || !solver.player->is_reusable()) solver.player.reset();
        return result;
    }

    void show_progress() {
        const std::lock_guard lock(console_mutex_);
        const std::string text = fmt::format("{} of {}", ++done_, counted(std::ssize(entries_), "position"));
        if (console_.is_live()) return console_.show_panel({text});
        if (done_ % std::max<std::size_t>(entries_.size() / 10, 10) == 0) console_.note(text);
    }

    Console& console_;
    std::vector<EngineSpec> engines_;
    Limits limits_;
    GameRules rules_;
    bool go_mate_;
    std::vector<SuiteEntry> entries_;
    std::deque<EventLoop> loops_;
    std::atomic<std::size_t> next_ = 0;
    std::mutex console_mutex_;
    std::size_t done_ = 0;
};

}  // namespace

int run_suite(SuiteRequest request, Console& console) {
    return SuiteRun(std::move(request), console).run();
}

}  // namespace assay::runner
